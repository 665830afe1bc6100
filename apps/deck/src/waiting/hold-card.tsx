import type { HoldView } from "@vyre/daemon/client";
import { useId } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { Badge } from "../ui/badge.js";
import { Button } from "../ui/button.js";
import { Callout, Problem } from "../ui/callout.js";
import { Fact } from "../ui/fact.js";
import { Ago } from "../ui/time.js";
import { useAct } from "../ui/use-act.js";
import { Text } from "../value/text.js";
import { Value } from "../value/value.js";
import { Decision } from "./decision.js";
import { HoldFacts } from "./hold-facts.js";
import { standing } from "./words.js";

function Unknown({ id }: { id: string }) {
  const { busy, failure, run } = useAct();
  return (
    <footer class="stack">
      <Callout tone="bad">
        <strong>This may or may not have happened.</strong> It was started and no answer came back. Vyre never sends it
        again. Check with the other side before you repeat it.
      </Callout>
      <Problem failure={failure} />
      <div class="row">
        <Button busy={busy} onClick={() => run(() => perform("gate.dismiss", { id }))}>
          I have checked
        </Button>
      </div>
    </footer>
  );
}

/** The Gate's own card, drawn from what would really run. `place` is whatever moves it on the page. */
export function HoldCard({ hold, place }: { hold: HoldView; place?: unknown }) {
  const { id, card, content, original, reason, sent, result, project } = hold;
  const { label, tone } = standing(hold);
  const isUnknown = hold.outcome === "unknown" && !hold.dismissed;
  const heading = useId();
  return (
    <article class={isUnknown ? "card hold unknown" : "card hold"} aria-labelledby={`${heading} ${heading}-id`}>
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
      <div class="content">
        <Value value={content} />
      </div>
      <HoldFacts card={card}>
        <Fact name="Project">{project}</Fact>
        <Fact name="Before your edit">{original !== undefined && <Value value={original} />}</Fact>
        <Fact name="Your reason">{reason}</Fact>
        <Fact name="What was sent">{sent && <Value value={sent.content} />}</Fact>
        <Fact name="Result">{result && (result.error?.message ?? <Value value={result.data} />)}</Fact>
      </HoldFacts>
      {hold.state === "held" && <Decision hold={hold} place={place} />}
      {isUnknown && <Unknown id={id} />}
    </article>
  );
}
