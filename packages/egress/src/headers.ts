import { isRecord, VyreError, visible } from "@vyre/contract";

const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t\x20-\x7e\xa0-\xff]*$/;
const MAX_HEADER_BYTES = 16 * 1024;

/** Headers that the transport sets for itself, whatever a request says. */
const FRAMING = /^(content-length|transfer-encoding|connection|proxy-connection|keep-alive|upgrade|te|trailer|expect)$/;

const FORBIDDEN: readonly [names: RegExp, why: string][] = [
  [/^(host|forwarded|x-forwarded-host|x-original-url|x-rewrite-url)$/, "the URL alone says where a request goes"],
  [/^(range|if-range|request-range)$/, "a secret cannot be scrubbed from an answer that comes in pieces"],
  [/^(authorization|proxy-authorization|cookie2?)$/, "credentials come from the vault"],
  [FRAMING, "the transport frames the request"],
  [/^(x-)?(http-)?method(-override)?$/, "the method alone says whether a request is a write"],
];

/** The headers of a request that the transport passes on. */
export function ownHeaders(headers: Headers): Record<string, string> {
  return Object.fromEntries([...headers].filter(([name]) => name !== "host" && !FRAMING.test(name)));
}

/**
 * Checks headers that untrusted code supplied, and returns them with lowercase names in sorted order.
 * A refusal never repeats a value.
 *
 * @throws `bad_input` for a malformed, repeated or forbidden header, `limit` past 16 KB.
 */
export function checkHeaders(headers: unknown): Record<string, string> {
  if (headers === undefined || headers === null) return {};
  if (!isRecord(headers)) throw new VyreError("bad_input", "headers must be an object of names and strings");
  const checked = new Map<string, string>();
  let size = 0;
  for (const [given, value] of Object.entries(headers)) {
    if (value === undefined) continue;
    const refusal = (why: string) => new VyreError("bad_input", `the header "${visible(given.slice(0, 80))}" ${why}`);
    if (!NAME.test(given)) throw refusal("has an invalid name. Use letters, digits and dashes");
    const name = given.toLowerCase();
    // CGI-style servers read an underscore as a dash.
    const rule = FORBIDDEN.find(([names]) => names.test(name.replaceAll("_", "-")));
    if (rule) throw refusal(`may not be set: ${rule[1]}. Remove it`);
    if (checked.has(name)) throw refusal("is given twice. Keep one");
    if (!["string", "number", "boolean"].includes(typeof value)) throw refusal("must be a string");
    const text = String(value);
    if (!VALUE.test(text)) throw refusal("holds a line break or a character that HTTP cannot carry. Encode it");
    size += name.length + text.length;
    checked.set(name, text.trim());
  }
  if (size > MAX_HEADER_BYTES) throw new VyreError("limit", "the headers are over the limit of 16 KB. Send fewer");
  return Object.fromEntries([...checked].sort(([a], [b]) => (a < b ? -1 : 1)));
}
