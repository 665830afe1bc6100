import type { Refusal } from "@vyre/gate";
import { perform } from "../daemon/perform.js";
import { Button } from "../ui/button.js";
import { Problem } from "../ui/callout.js";
import { Section } from "../ui/page.js";
import { Ago } from "../ui/time.js";
import { toast } from "../ui/toasts.js";
import { useAct } from "../ui/use-act.js";
import { Text } from "../value/text.js";
import { Value } from "../value/value.js";

function Refused({ refusal: { id, tool, input, agent = "an agent", at } }: { refusal: Refusal }) {
  const { busy, failure, run } = useAct();
  async function allow(): Promise<void> {
    await perform("refusals.allow", { id });
    toast(`Allowed once. Tell ${agent} to try again within 15 minutes`);
  }
  return (
    <li class="stack roomy">
      <p>
        <Text>{agent}</Text> tried <strong>{tool}</strong>
        <span class="muted small">
          {" · "}
          <Ago at={at} />
        </span>
      </p>
      <Value value={input} />
      <Problem failure={failure} />
      <div class="row">
        <Button busy={busy} onClick={() => run(allow)}>
          Allow once
        </Button>
        <Button kind="quiet" busy={busy} onClick={() => run(() => perform("refusals.dismiss", { id }))}>
          Dismiss
        </Button>
      </div>
    </li>
  );
}

/** Calls refused as `not_asked`. */
export function Refusals({ refusals }: { refusals: Refusal[] }) {
  if (refusals.length === 0) return null;
  return (
    <Section
      title="Not asked for"
      lead="These tools run for an agent only when you ask. Allowing one covers exactly that call."
    >
      <ul class="card rows">
        {refusals.toReversed().map((refusal) => (
          <Refused key={refusal.id} refusal={refusal} />
        ))}
      </ul>
    </Section>
  );
}
