import { type Answer, isRecord } from "@vyre/contract";
import type { Output } from "@vyre/daemon/client";
import type { Staged } from "@vyre/installer";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { StagedCard } from "../modules/install-card.js";
import { Install } from "../modules/install-dialog.js";
import { go, href } from "../shell/route.js";
import { Button } from "../ui/button.js";
import { Callout, Problem } from "../ui/callout.js";
import { Fact } from "../ui/fact.js";
import { Loaded } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { Ago } from "../ui/time.js";
import { useAct } from "../ui/use-act.js";
import { Text } from "../value/text.js";
import { Value } from "../value/value.js";
import { Allowance } from "../waiting/always.js";
import { HoldFacts } from "../waiting/hold-facts.js";
import { Requests } from "../waiting/requests.js";
import { type Answers, Members, Shortfalls, shortfall } from "../waiting/together.js";
import { isRequest } from "../waiting/words.js";
import { confirmAct } from "./passkey.js";
import { titleOfAct } from "./titles.js";

type Act = Output<"presence.show">["act"];

/** The operations that are run for their answer, which the terminal never gets. */
const WANTED = ["call", "command.run", "gate.approve", "hooks.url", "mcp.url", "server.login", "vault.login"];

/** What would run. For a hold that is the command's edit if it has one, and what was held beside it. */
function Content({ act: { operation, input, hold, card: preview, staged, subject } }: { act: Act }) {
  const card = hold?.card ?? preview;
  const { always, ...terms } = input;
  const isEdited = input.edit !== undefined;
  if (staged) return <StagedCard staged={staged} />;
  if (operation === "gate.approveMany") return <Members ids={input.ids as string[]} />;
  if (!card) {
    return (
      <div class="content stack">
        {Object.keys(input).length > 0 ? <Value value={input} /> : <p class="muted">It takes no arguments.</p>}
        {subject !== undefined && <Value value={{ "which is": subject }} />}
      </div>
    );
  }
  return (
    <>
      {!(hold && isRequest(hold)) && (
        <div class="content">
          <Value value={hold ? (isEdited ? input.edit : hold.content) : (input.input ?? {})} />
        </div>
      )}
      <Requests card={card} title={hold?.sent ? "What was sent" : "Confirming sends"} />
      {hold && always === true && (
        <div>
          <Allowance terms={{ ...terms, id: hold.id }} />
        </div>
      )}
      <HoldFacts card={card}>
        <Fact name="Asked by">{card.who}</Fact>
        <Fact name="Project">{hold?.project ?? (input.project as string | undefined)}</Fact>
        <Fact name="Before the edit">{isEdited && <Value value={hold?.content} />}</Fact>
      </HoldFacts>
    </>
  );
}

function Outcome({ act, output }: { act: Act; output: unknown }) {
  const { data = output, error, account, answers } = (isRecord(output) ? output : {}) as Answer & { answers?: Answers };
  const ended = answers ?? [{ id: act.hold?.id ?? act.operation, error, account }];
  if (ended.some(shortfall)) return <Shortfalls answers={ended} />;
  return (
    <div class="stack" role="status">
      <Callout tone="good">
        <strong>Done.</strong> Do not run the command again. <a href={href()}>See what waits</a>
      </Callout>
      <details open={WANTED.includes(act.operation)}>
        <summary>Its answer</summary>
        <Value value={data} />
      </details>
    </div>
  );
}

function ActCard({ id, act }: { id: string; act: Act }) {
  const [done, setDone] = useState<{ output: unknown }>();
  const [staged, setStaged] = useState<Staged>();
  const { busy, failure, run } = useAct();
  async function confirm(): Promise<void> {
    const output = await confirmAct(id);
    // Checking trusted code is only the first half of adding it. Its card comes next, and needs the passkey too.
    if (act.operation === "module.stage" || act.operation === "server.stage") setStaged(output as Staged);
    else setDone({ output });
  }
  if (staged)
    return (
      <div class="card padded">
        <Install staged={staged} onCancel={() => go()} />
      </div>
    );
  const does = (act.hold?.card ?? act.card)?.does;
  return (
    <article class="card hold">
      <header>
        <h2 class="headline">{titleOfAct(act)}</h2>
        {does && <Text>{does}</Text>}
      </header>
      <Content act={act} />
      <footer class="stack">
        <Problem failure={failure} />
        {done ? (
          <Outcome act={act} output={done.output} />
        ) : (
          <div class="row">
            <Button kind="primary" icon="key" busy={busy} onClick={() => run(confirm)}>
              Confirm with passkey
            </Button>
            <Button busy={busy} onClick={() => run(() => perform("presence.cancel", { id }).then(() => go()))}>
              Cancel
            </Button>
            <span class="muted small end">
              Expires <Ago at={act.expiresAt} />
            </span>
          </div>
        )}
      </footer>
    </article>
  );
}

/** Where a command that exited 3 sends the person. */
export function ConfirmPage({ id }: { id: string }) {
  return (
    <Page title="Confirm a command" lead="It was run in a terminal. If you did not run it yourself, an agent may have.">
      <Loaded from={useRead("presence.show", { id }, [])}>{({ act }) => <ActCard id={id} act={act} />}</Loaded>
    </Page>
  );
}
