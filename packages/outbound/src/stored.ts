import { isUtf8 } from "node:buffer";
import { boundedJson, isRecord, LIMITS, VyreError, visible } from "@vyre/contract";
import { bodyOf, checkUrl, isWrite, ownHeaders } from "@vyre/egress";

/** A request as plain JSON, to store, show and edit. `fromStored` gives back the same bytes. */
export interface StoredRequest {
  method: string;
  /** With the whole query. */
  url: string;
  /** Names in lower case, sorted. */
  headers: Record<string, string>;
  /** A string is sent as it is, anything else as JSON. */
  body?: unknown;
  /** In place of `body`, for bytes that are not text. */
  base64?: string;
}

const KEYS = ["method", "url", "headers", "query", "body", "base64"];

const refusal = (message: string) => new VyreError("bad_input", message);

/** The value, when writing it out gives this very text. */
function asValue(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value !== "string" && value !== null && boundedJson(value, "", Infinity) === text ? value : text;
  } catch {
    return text;
  }
}

/** Writes a request down, with no loss. */
export async function toStored(request: Request): Promise<StoredRequest> {
  const head = { method: request.method, url: request.url, headers: ownHeaders(request.headers) };
  if (!request.body) return head;
  const bytes = await bodyOf(request);
  if (!isUtf8(bytes)) return { ...head, base64: bytes.toString("base64") };
  return {
    ...head,
    body: /json/i.test(head.headers["content-type"] ?? "") ? asValue(bytes.toString()) : bytes.toString(),
  };
}

function checkMethod(method: unknown): string {
  if (typeof method !== "string" || !/^[a-z]{3,20}$/i.test(method)) {
    throw refusal('method must be a word such as "GET" or "POST"');
  }
  const name = method.toUpperCase();
  if (!["CONNECT", "TRACE", "TRACK"].includes(name)) return name;
  throw new VyreError("method_not_allowed", `${name} is never sent. Use another method`);
}

function withQuery(url: URL, query: unknown): URL {
  if (!isRecord(query)) throw refusal("query must be an object of names and values");
  const added = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) continue;
    if (typeof value !== "string" && typeof value !== "boolean" && !Number.isFinite(value)) {
      throw refusal(`query.${visible(name.slice(0, 80))} must be a string, a number or a boolean`);
    }
    added.append(name, String(value));
  }
  if (added.size === 0) return url;
  // A space is %20 to every server, and a plus only to most.
  url.search += `${url.search ? "&" : ""}${added.toString().replaceAll("+", "%20")}`;
  return checkUrl(url);
}

function headersOf(given: unknown): Headers {
  try {
    return new Headers(given as Record<string, string> | undefined);
  } catch {
    // Its own message would repeat the value.
    throw refusal("headers must be names and values that HTTP can carry, with no line break. Encode them");
  }
}

/**
 * Makes a request from plain JSON that is not trusted: a stored one, a person's edit, or what a module sent.
 * It also takes `query`, an object of parameters to add.
 *
 * @throws `bad_input`, `method_not_allowed`, `limit`, or `denied` for a URL that is not https or is private.
 */
export function fromStored(
  stored: unknown,
  { signal, redirect }: Pick<RequestInit, "signal" | "redirect"> = {},
): Request {
  if (!isRecord(stored)) throw refusal("the request must be an object such as { method, url, body }");
  const stray = Object.keys(stored).find((key) => !KEYS.includes(key) && stored[key] !== undefined);
  if (stray !== undefined) {
    throw refusal(`a request has no "${visible(stray.slice(0, 80))}". Use method, url, headers, query, body`);
  }
  const method = checkMethod(stored.method ?? "GET");
  const url = withQuery(checkUrl(stored.url), stored.query ?? {});
  const headers = headersOf(stored.headers ?? undefined);
  const { body = null, base64 } = stored;
  const head = { method, headers, signal, redirect };
  if (body === null && typeof base64 !== "string") return new Request(url, head);
  if (!isWrite(method)) throw refusal(`a ${method} has no body. Use query, or a method such as POST`);
  if (body === null) return new Request(url, { ...head, body: Buffer.from(String(base64), "base64") });
  if (typeof body !== "string" && !headers.has("content-type")) headers.set("content-type", "application/json");
  const text = typeof body === "string" ? body : boundedJson(body, "the body", LIMITS.httpBytes);
  return new Request(url, { ...head, body: Buffer.from(text) });
}
