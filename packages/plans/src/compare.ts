import { createHash } from "node:crypto";
import type { Json, SendStep } from "@vyre/contract";
import { fillAddress } from "./address.js";
import { type Expected, fieldOf, fill, inText, Open, type Scope } from "./placeholders.js";
import { isFields, readFields, textOf, type Value, type Write } from "./write.js";

/** One place where a write is not what was approved. The values are JSON text, cut when long. One that is absent is left out. */
export interface Difference {
  /** Such as `method`, `url`, `query.page` or `body.items[0].kg`. */
  path: string;
  approved?: string;
  actual?: string;
}

/** How two values are compared. */
interface Terms {
  /** A key with the name and value of one of its fields always fits. */
  input?: unknown;
  /** The values came through a form or a query, where everything is text. */
  asText?: boolean;
}

const MOST_SHOWN = 200;
const MOST_DIFFERENCES = 20;

/** A value as JSON can carry it. Bytes that are not short text become their size and hash. */
export function toJson(value: Value | Expected): Json {
  if (value instanceof Open) return String(value);
  if (value instanceof Uint8Array) {
    const text = value.length <= 2 ** 14 ? textOf(value) : undefined;
    return text ?? `(${value.length} bytes, sha256 ${createHash("sha256").update(value).digest("hex")})`;
  }
  if (Array.isArray(value)) return value.map(toJson);
  if (!isFields(value)) return (value ?? null) as Json;
  const present = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(present.map(([key, inner]) => [key, toJson(inner)]));
}

function difference(path: string, approved: Expected, actual: Value | undefined): Difference {
  const shown = (value: Value | Expected): string => {
    const text = JSON.stringify(toJson(value));
    return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}... (${text.length} characters)` : text;
  };
  return {
    path,
    ...(approved !== undefined && { approved: shown(approved) }),
    ...(actual !== undefined && { actual: shown(actual) }),
  };
}

/** A key that holds a dot or a space must not pass for another field. */
export const pathTo = (path: string, key: string, isIndex: boolean): string =>
  isIndex
    ? `${path}[${key}]`
    : /^[\w-]{1,80}$/.test(key)
      ? `${path}.${key}`
      : `${path}[${JSON.stringify(key.slice(0, 80))}]`;

function leafFits(expected: Expected, actual: Value | undefined, asText = false): boolean {
  if (actual instanceof Uint8Array) {
    const spellings = [textOf(actual), Buffer.from(actual).toString("base64")];
    return spellings.some((text) => text !== undefined && leafFits(expected, text));
  }
  const text = inText(actual);
  if (expected instanceof Open) return String(expected) === "{any}" || (text !== undefined && expected.fits(text));
  if (!asText || expected === undefined) return expected === actual;
  // A form has no way to say an empty list, and a multipart form ends its lines its own way.
  if (actual === undefined)
    return expected === null || (typeof expected === "object" && Object.keys(expected).length === 0);
  const lines = (value: string | undefined) => value?.replaceAll("\r\n", "\n");
  return text !== undefined && lines(expected === null ? "" : inText(expected)) === lines(text);
}

function* differ(expected: Expected, given: Value | undefined, path: string, terms: Terms): Generator<Difference> {
  const actual = terms.asText && Array.isArray(expected) && typeof given === "string" ? [given] : given;
  const areLists = Array.isArray(expected) && Array.isArray(actual);
  if (!areLists && !(isFields(expected) && isFields(actual))) {
    if (!leafFits(expected, actual, terms.asText)) yield difference(path, expected, actual);
    return;
  }
  for (const key of new Set([...Object.keys(expected as object), ...Object.keys(actual as object)])) {
    const value = fieldOf(actual, key) as Value | undefined;
    const field = areLists ? undefined : (fieldOf(terms.input, key) as Json | undefined);
    if (value !== undefined && field !== undefined && isEqual(field, value, terms.asText)) continue;
    yield* differ(fieldOf(expected, key) as Expected, value, pathTo(path, key, areLists), terms);
  }
}

export const isEqual = (expected: Expected, actual: Value | undefined, asText = false): boolean =>
  differ(expected, actual, "", { asText }).next().done === true;

function* differStep(step: SendStep, write: Write, scope: Scope): Generator<Difference> {
  const { input } = scope;
  if ("connection" in step && "connection" in write) {
    yield* differ(step.connection, write.connection, "connection", {});
    yield* differ(step.tool, write.tool, "tool", {});
    yield* differ(fill(step.input ?? {}, scope), write.input, "input", { input });
  } else if ("url" in step && "url" in write) {
    const [address, url] = [fillAddress(step.url, scope), new URL(write.url)];
    yield* differ(step.method.toUpperCase(), write.method, "method", {});
    if (!address.fits(url)) yield difference("url", address.text, url.origin + url.pathname);
    yield* differ(address.query, readFields(url.searchParams), "query", { input, asText: true });
    const [expected = {}, { format, value = {}, bytes } = {}] = [fill(step.body, scope), write.body];
    // A plan may give the body as one text, whatever its format.
    if (bytes && typeof step.body === "string" && leafFits(expected, bytes)) return;
    yield* differ(expected, value, "body", { input, asText: format === "form" || format === "multipart" });
  } else {
    const where = (one: SendStep | Write): string => ("url" in one ? one.url : `${one.connection} ${one.tool}`);
    yield difference("to", where(step), where(write));
  }
}

/** How a write differs from one step of a plan, in at most 20 places. Empty when it fits. Headers are not compared. */
export function differences(step: SendStep, write: Write, scope: Scope): Difference[] {
  const found: Difference[] = [];
  for (const one of differStep(step, write, scope)) if (found.push(one) === MOST_DIFFERENCES) break;
  return found;
}
