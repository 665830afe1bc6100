import type { Card } from "@vyre/daemon/client";
import { Badge, type Tone } from "../ui/badge.js";
import { Text } from "../value/text.js";

type CardRequest = Card["requests"][number];

/** Past this, an element for each would freeze the page, so they are one text: still whole. */
const MAX_ROWS = 3_000;

const FATES: Record<NonNullable<CardRequest["fate"]>, [label: string, tone: Tone]> = {
  accepted: ["Accepted", "good"],
  refused: ["Refused", "bad"],
  unsent: ["Not sent", "bad"],
  unknown: ["May have arrived", "bad"],
};

/** Values by their paths, each spelled as JSON. */
export function Fields({ fields }: { fields: Card["fields"] }) {
  if (fields.length === 0) return null;
  if (fields.length > MAX_ROWS) return <Text>{fields.map(({ path, value }) => `${path} ${value}`).join(", ")}</Text>;
  return (
    <dl class="fields">
      {fields.map(({ path, value }) => (
        <>
          <dt key={path}>
            <Text>{path}</Text>
          </dt>
          <dd>
            <Text>{value}</Text>
          </dd>
        </>
      ))}
    </dl>
  );
}

/** The host stands out, since it is what a look-alike would play on. */
function Address({ line }: { line: string }) {
  const [, method, scheme, host = "", path = ""] = /^(\S+) (https?:\/\/)([^/]+)(.*)$/s.exec(line) ?? [];
  if (!method) return <Text>{line}</Text>;
  return (
    <>
      <strong>{method}</strong> <span class="muted">{scheme}</span>
      <strong>
        <Text>{host}</Text>
      </strong>
      <Text>{path}</Text>
    </>
  );
}

function Request({ request: { line, fields, headers, notes, fate } }: { request: CardRequest }) {
  return (
    <li class="request">
      <div class="item">
        <code class="grow">
          <Address line={line} />
        </code>
        {fate && <Badge tone={FATES[fate][1]}>{FATES[fate][0]}</Badge>}
      </div>
      <Fields fields={fields} />
      {notes.map((note) => (
        <p key={note} class="note small">
          <Text>{note}</Text>
        </p>
      ))}
      {headers.length > 0 && (
        <details class="small" open={!fate}>
          <summary>Headers</summary>
          <Fields fields={headers} />
        </details>
      )}
    </li>
  );
}

function Differences({ differences }: Pick<Card, "differences">) {
  return (
    <table class="table differences">
      <caption>This is not what was approved</caption>
      <thead>
        <tr>
          {["Part", "Approved", "Now"].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {differences.map(({ path, approved, actual }) => (
          <tr key={path}>
            {[path, approved, actual].map((text, at) => (
              <td key={at}>{text === undefined ? <span class="literal">absent</span> : <Text>{text}</Text>}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The requests of a card: as they will leave, or as they left. */
export function Requests({ card: { requests, differences }, title }: { card: Card; title: string }) {
  if (requests.length === 0) return null;
  return (
    <div class="section">
      {differences.length > 0 && <Differences differences={differences} />}
      <h3 class="muted small">
        {title}
        {requests.length > 1 && `: ${requests.length} requests, in this order`}
      </h3>
      <ol class="section">
        {requests.map((request, at) => (
          <Request key={at} request={request} />
        ))}
      </ol>
    </div>
  );
}
