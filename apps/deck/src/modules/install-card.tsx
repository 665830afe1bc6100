import type { CardLine, InstallCard, Staged } from "@vyre/installer";
import { Callout } from "../ui/callout.js";
import { Fact } from "../ui/fact.js";
import { Text } from "../value/text.js";

/** A send plan is the module's own text too, but it binds, so it must not look like a claim. */
const COVERS = /^An approval of /;

function Lines({ lines }: { lines: CardLine[] }) {
  return (
    <ul class="entries">
      {lines.map(({ text, says }, at) => (
        <li key={at}>
          <Text>{text}</Text>{" "}
          {says &&
            (COVERS.test(text) ? (
              <code class="request">
                <Text>{says}</Text>
              </code>
            ) : (
              <q class="muted">
                <Text>{says}</Text>
              </q>
            ))}
        </li>
      ))}
    </ul>
  );
}

/** What a module may do. Its own words, which nothing has checked, are the grey ones in quotes. */
export function CardSections({ card }: { card: InstallCard }) {
  return (
    <dl class="fields sections">
      {card.sections.map(({ id, title, warn, lines }) => (
        <>
          <dt class={warn ? "warn" : undefined} key={id}>
            {title}
          </dt>
          <dd>
            <Lines lines={lines} />
          </dd>
        </>
      ))}
      <Fact name="From">{card.source}</Fact>
      <Fact name="Hash">
        <code>{card.hash}</code>
      </Fact>
    </dl>
  );
}

/** A copy that waits for consent: the whole card of a new module, or first what an update would add. */
export function StagedCard({ staged: { module, version, from, card, widened, warnings } }: { staged: Staged }) {
  return (
    <div class="stack">
      <div>
        <p class="headline">{from ? `${module} ${from} to ${version}` : `${module} ${version}`}</p>
        <q class="muted">
          <Text>{card.says}</Text>
        </q>
      </div>
      {from && (
        <Callout tone={widened.length > 0 ? "wait" : "good"}>
          <strong>
            {widened.length > 0 ? "This version may do more" : "It may do nothing that it could not before."}
          </strong>
          {widened.length > 0 && <Lines lines={widened} />}
        </Callout>
      )}
      {from ? (
        <details>
          <summary>The whole card</summary>
          <CardSections card={card} />
        </details>
      ) : (
        <CardSections card={card} />
      )}
      {warnings.map((warning) => (
        <p key={warning} class="muted small">
          <Text>{warning}</Text>
        </p>
      ))}
    </div>
  );
}
