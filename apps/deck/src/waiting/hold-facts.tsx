import type { Card } from "@vyre/daemon/client";
import type { ComponentChildren } from "preact";
import { Callout } from "../ui/callout.js";
import { Fact, Facts } from "../ui/fact.js";
import { Text } from "../value/text.js";
import { Fields } from "./requests.js";

function Quoted({ lines, caveat }: { lines: string[]; caveat: string }) {
  return (
    <>
      {lines.map((line) => (
        <p key={line}>
          <q>
            <Text>{line}</Text>
          </q>
        </p>
      ))}
      <p class="muted">{caveat}</p>
    </>
  );
}

/** Where an act can go, and with what. Words that prove nothing come last, and say so. */
export function HoldFacts({ card, children }: { card: Card; children?: ComponentChildren }) {
  const { to, credentials, reads, moduleWords, heard, warnings, during } = card;
  const authors = [...new Set(moduleWords.map(({ module }) => module))].join(" and ");
  const claims = moduleWords.map(({ label, text }) => (label === "to" ? `to ${text}` : text));
  return (
    <div class="stack">
      <dl class="fields facts">
        {during && (
          <Fact name="During">
            <Text>{during.text}</Text>
            <Fields fields={during.fields} />
          </Fact>
        )}
        {card.requests.length === 0 && (
          <Facts name="Goes to" lines={to.length > 0 ? to : ["nowhere: it has no key or connection to write with"]} />
        )}
        <Facts name="With your key" lines={credentials.flatMap(({ id, hosts }) => (hosts.length > 0 ? id : []))} />
        <Facts name="May read" lines={reads} />
        <Fact name="Heard">
          {heard.length > 0 && <Quoted lines={heard} caveat="From the prompt hook. An agent may have written it." />}
        </Fact>
        <Fact name="Described as">
          {claims.length > 0 && <Quoted lines={claims} caveat={`Written by ${authors}, and not checked.`} />}
        </Fact>
        {children}
      </dl>
      {warnings.map((warning) => (
        <Callout key={warning} tone="wait">
          <Text>{warning}</Text>.
        </Callout>
      ))}
    </div>
  );
}
