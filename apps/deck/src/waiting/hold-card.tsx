import type { HoldView } from "@vyre/daemon/client";
import { useId, useState } from "preact/hooks";
import { whoIs } from "../activity/audit-words.js";
import { perform } from "../daemon/perform.js";
import { href } from "../shell/route.js";
import { Badge } from "../ui/badge.js";
import { Button } from "../ui/button.js";
import { Callout, Problem } from "../ui/callout.js";
import { Fact } from "../ui/fact.js";
import { Ago } from "../ui/time.js";
import { useAct } from "../ui/use-act.js";
import { Text } from "../value/text.js";
import { InResult, Value } from "../value/value.js";
import { Decision } from "./decision.js";
import { HoldFacts } from "./hold-facts.js";
import { Requests } from "./requests.js";
import { isRequest, standing, wentWrong, whatHappened } from "./words.js";

/** How a decided hold ended. What went wrong stays among the waiting until it is dismissed. */
function Ending({ hold, isLate, onNext }: { hold: HoldView; isLate: boolean; onNext?(): void }) {
  const { id, outcome, ledTo } = hold;
  const { busy, failure, run } = useAct();
  const why = <Text>{whatHappened(hold)}</Text>;
  return (
    <footer class="stack">
      {isLate && (
        <div role="alert">
          <Callout tone="wait">
            <strong>Your press did nothing.</strong> Before it, {id} {standing(hold).told}.
          </Callout>
        </div>
      )}
      {outcome === "failed" && (
        <Callout tone="bad">
          <strong>This failed.</strong> {why}
        </Callout>
      )}
      {outcome === "unknown" && (
        <Callout tone="bad">
          <strong>This may or may not have happened.</strong> Vyre never sends it again. Check with the other side
          before you repeat it.
          <p>{why}</p>
        </Callout>
      )}
      {outcome === "done" && (ledTo || hold.result?.error || hold.sent?.some(({ unheard }) => unheard)) && (
        <Callout tone="wait">{why}</Callout>
      )}
      <Problem failure={failure} />
      <div class="row">
        {wentWrong(hold) && (
          <Button busy={busy} onClick={() => run(() => perform("gate.dismiss", { id }))}>
            {outcome === "unknown" ? "I have checked" : "Dismiss"}
          </Button>
        )}
        {onNext && (
          <Button busy={busy} onClick={onNext}>
            Next
          </Button>
        )}
        <span class="muted small end">
          Decided <Ago at={hold.decidedAt ?? hold.at} />
        </span>
      </div>
    </footer>
  );
}

interface Props {
  hold: HoldView;
  /** Only to be read: it is decided together with others. */
  inert?: boolean;
  onNext?(): void;
}

/** The Gate's own card, drawn from what would really run. */
export function HoldCard({ hold, inert, onNext }: Props) {
  const { id, card, content, original, reason, sent, result, project, by, ledTo = [] } = hold;
  const { label, tone } = standing(hold);
  const [isLate, setLate] = useState(false);
  const heading = useId();
  return (
    <article class="card hold" aria-labelledby={`${heading} ${heading}-id`}>
      <header>
        <div class="item">
          <h2 id={heading} class="headline grow">
            <Text>{card.does}</Text>
          </h2>
          <Badge tone={tone}>{label}</Badge>
        </div>
        <p class="muted small">
          Asked by <strong>{card.who}</strong> · <Ago at={hold.at} /> · <span id={`${heading}-id`}>{id}</span>
        </p>
      </header>
      {!isRequest(hold) && (
        <div class="content">
          <Value value={content} />
        </div>
      )}
      <Requests card={card} title={hold.state === "held" ? "Approving sends" : sent ? "What was sent" : "Never sent"} />
      <HoldFacts card={card}>
        <Fact name="Allowed by">{by && whoIs(by)}</Fact>
        <Fact name="Led to">
          {ledTo.length > 0 && (
            <span class="row">
              {ledTo.map((other) => (
                <a key={other} href={href("hold", other)}>
                  {other}
                </a>
              ))}
            </span>
          )}
        </Fact>
        <Fact name="Project">{project}</Fact>
        <Fact name="Before your edit">{original !== undefined && <Value value={original} />}</Fact>
        <Fact name="Your reason">{reason}</Fact>
        <Fact name="Result">
          {result && !result.error && (
            <InResult.Provider value>
              <Value value={result.data} />
            </InResult.Provider>
          )}
        </Fact>
      </HoldFacts>
      {!inert && hold.state === "held" && <Decision hold={hold} onLate={() => setLate(true)} />}
      {!inert && hold.state !== "held" && <Ending hold={hold} isLate={isLate} onNext={onNext} />}
    </article>
  );
}
