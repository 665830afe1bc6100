import { boundedJson, isRecord, LIMITS, VyreError } from "@vyre/contract";
import type { WireBody } from "../protocol.js";

/** Bytes, ready for the link. */
export function wireBody(bytes: Buffer, more: Omit<WireBody, "base64"> = {}): WireBody {
  if (bytes.length <= LIMITS.httpBytes) return { base64: bytes.toString("base64"), ...more };
  throw new VyreError("limit", `the body is over the limit of ${LIMITS.httpBytes / 2 ** 20} MB. Send less at a time`);
}

/** Nested values take brackets, as the form parsers of Rails, PHP and Express read them. */
function fieldsOf(value: unknown, name: string): [string, string][] {
  if (typeof value !== "object" || value === null) return [[name, String(value ?? "")]];
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, name ? `${name}[${key}]` : key));
}

const isFetchBody = (body: object): boolean =>
  ArrayBuffer.isView(body) ||
  Symbol.asyncIterator in body ||
  /^(ArrayBuffer|Blob|File|FormData|URLSearchParams)$/.test(Object(body)[Symbol.toStringTag]);

async function asFetchSends(body: unknown): Promise<WireBody> {
  const made = new Response(body as ConstructorParameters<typeof Response>[0]);
  return wireBody(Buffer.from(await made.arrayBuffer()), { type: made.headers.get("content-type") ?? undefined });
}

/** A body of `ctx.vault.request`: any that `fetch` takes, or a value that goes as JSON, or as a form when `type` says so. */
export function encodeBody(body: unknown, type: string): WireBody | Promise<WireBody> | undefined {
  if (body === undefined || body === null) return undefined;
  if (typeof body === "string") return wireBody(Buffer.from(body), { type: "text/plain; charset=utf-8", was: "text" });
  if (typeof body === "object" && isFetchBody(body)) return asFetchSends(body);
  const json = boundedJson(body, "the body", LIMITS.httpBytes);
  if (/^multipart\//i.test(type))
    throw new VyreError("bad_input", "a multipart body is a FormData. Give one, and leave out the content type");
  if (!/urlencoded/i.test(type) || !isRecord(body))
    return wireBody(Buffer.from(json), { type: "application/json", was: "json" });
  return wireBody(Buffer.from(String(new URLSearchParams(fieldsOf(JSON.parse(json), "")))), { was: "text" });
}

/** Headers as an object. A repeated one is joined with a comma. */
export function recordOf(headers: Iterable<[string, string]>): Record<string, string> {
  const joined = new Map<string, string>();
  for (const [name, value] of headers) joined.set(name, joined.has(name) ? `${joined.get(name)}, ${value}` : value);
  return Object.fromEntries(joined);
}
