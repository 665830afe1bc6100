import { VyreError } from "./errors.js";
import { LIMITS } from "./limits.js";

/** Whether a value is an object with keys: not null, and not an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Escapes and quotes, to know when a string is open, and whole numbers. */
const TOKEN = /\\.|"|-?\d[\d.eE+-]*/g;

/**
 * `JSON.parse` that rounds no integer: one beyond 2^53 becomes a string of its digits. Use it for all JSON from outside.
 *
 * @throws `SyntaxError`, as `JSON.parse` does.
 */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!/[:,[\s-]\d{16}|^\d{16}/.test(text)) return value;
  // Quoting keeps JSON.parse's own reading of `__proto__` and of repeated keys, which lossless parsers change.
  let inString = false;
  const quoted = text.replace(TOKEN, (token) => {
    if (token === '"') inString = !inString;
    const digits = inString ? undefined : /^(-?\d{16,})(?:\.0+)?$/.exec(token)?.[1];
    return digits && !Number.isSafeInteger(Number(digits)) ? `"${digits}"` : token;
  });
  return quoted === text ? value : JSON.parse(quoted);
}

const TOO_DEEP = `is circular or nests past the limit of ${LIMITS.jsonDepth} levels. Flatten it`;

/** What to do in place of sending each kind of object that keeps its content out of its keys. */
const OPAQUE = new Map([
  ["Promise", "Await it first"],
  ["Set", "Make it a list: [...set]"],
  ...["Map", "Headers", "URLSearchParams", "FormData"].map((kind) => [kind, "Use Object.fromEntries()"] as const),
  ...["ArrayBuffer", "Blob", "File"].map((kind) => [kind, "Use base64, or a FormData as a request's body"] as const),
]);

/** Refuses what `JSON.stringify` would choke on, or would quietly turn into `{}`. */
function checkParts(value: unknown, what: string, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  const { toJSON, [Symbol.toStringTag]: kind } = Object(value);
  if (typeof toJSON === "function") return;
  if (depth === 0) throw new VyreError("limit", `${what} ${TOO_DEEP}`);
  const fix = OPAQUE.get(kind);
  if (fix) throw new VyreError("bad_input", `${what} holds a ${kind}, which JSON cannot carry. ${fix}`);
  for (const key in value) checkParts((value as Record<string, unknown>)[key], what, depth - 1);
}

const inUnits = (bytes: number): string => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} KB` : `${bytes / 2 ** 20} MB`);

/**
 * Serialises a value that is about to cross a boundary.
 *
 * @param what Names the value in a refusal, such as `"the input"`.
 * @throws `limit` when it nests too deeply or is larger than `maxBytes`, `bad_input` when it is not JSON.
 */
export function boundedJson(value: unknown, what: string, maxBytes: number = LIMITS.bodyBytes): string {
  checkParts(value, what, LIMITS.jsonDepth);
  let text: string;
  try {
    text = JSON.stringify(value) ?? "null";
  } catch (cause) {
    throw new VyreError("bad_input", `${what} is not JSON: ${(cause as Error).message}. Use plain values`, { cause });
  }
  // A UTF-16 unit takes at most three bytes, so most texts need no encoding to be measured.
  if (text.length * 3 > maxBytes && new TextEncoder().encode(text).length > maxBytes) {
    throw new VyreError("limit", `${what} is over the limit of ${inUnits(maxBytes)}. Send less at a time`);
  }
  return text;
}
