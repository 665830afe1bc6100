import { isRecord } from "@vyre/contract";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { MediaValue, mediaIn } from "./media.js";
import { Text } from "./text.js";

/** Past either of these, a value is shown as its JSON: still whole, but in one element. */
const MAX_PARTS = 3_000;
const MAX_DEPTH = 3;

/** Text that would pass for another type, or whose ends would not show, is quoted. */
const AMBIGUOUS = /^(?:-?\d+(?:\.\d+)?|true|false|null|empty (?:text|list|object))$|^[\s"]| $/;

/** Media is shown as such only inside this. In what the person approves, every byte of it is on the page. */
export const InResult = createContext(false);

export function countParts(value: unknown): number {
  if (typeof value !== "object" || value === null) return 1;
  return Object.values(value).reduce((sum: number, part) => sum + countParts(part), 1);
}

function AsJson({ value }: { value: unknown }) {
  return (
    <code>
      <Text>{JSON.stringify(value)}</Text>
    </code>
  );
}

function Part({ value, depth }: { value: unknown; depth: number }) {
  const media = useContext(InResult) && mediaIn(value);
  if (media) return <MediaValue media={media} />;
  if (value === "") return <span class="literal">empty text</span>;
  if (typeof value === "string") return <Text>{AMBIGUOUS.test(value) ? `"${value}"` : value}</Text>;
  if (value === null || value === undefined) return <span class="literal">null</span>;
  if (typeof value !== "object") return <span>{String(value)}</span>;
  if (Object.keys(value).length === 0) return <span class="literal">empty {isRecord(value) ? "object" : "list"}</span>;
  if (depth > MAX_DEPTH) return <AsJson value={value} />;
  if (Array.isArray(value)) {
    return (
      <ol class="entries">
        {value.map((entry, at) => (
          <li key={at}>{Array.isArray(entry) ? <AsJson value={entry} /> : <Part value={entry} depth={depth + 1} />}</li>
        ))}
      </ol>
    );
  }
  return (
    <dl class={depth > 0 ? "fields nested" : "fields"}>
      {Object.entries(value).map(([key, entry]) => (
        <>
          <dt>
            <Text>{key || '""'}</Text>
          </dt>
          <dd>
            <Part value={entry} depth={depth + 1} />
          </dd>
        </>
      ))}
    </dl>
  );
}

/** Any JSON value, with every key and every character of it on the page. */
export function Value({ value }: { value: unknown }) {
  return countParts(value) > MAX_PARTS ? <AsJson value={value} /> : <Part value={value} depth={0} />;
}

/** A call's arguments, whole, in a run of text. */
export function Brief({ value = {} }: { value: unknown }) {
  if (!isRecord(value)) return <AsJson value={value} />;
  const parts = Object.entries(value).map(([key, part]) => `${key} ${JSON.stringify(part)}`);
  return <Text>{parts.join(", ") || "no arguments"}</Text>;
}
