import { boundedJson, isRecord, LIMITS, VyreError, visible } from "@vyre/contract";
import { checkHeaders, checkUrl, isWrite } from "@vyre/egress";

/** A request as the Gate stores and shows it. Sending adds only the credential and the transport's own headers. */
export interface PreparedRequest {
  /** In upper case. */
  method: string;
  /** With the whole query. */
  url: string;
  /** Names in lower case, sorted. */
  headers: Record<string, string>;
  /** A string is sent as it is, anything else as JSON. */
  body?: unknown;
}

const KEYS = ["method", "url", "headers", "query", "body"];
/** Web frameworks let these parameters turn a request into a DELETE. */
const OVERRIDE = /^([_.]method|\$httpmethod|x-http-method-override)$/i;

const refusal = (message: string) => new VyreError("bad_input", message);

function checkMethod(method: unknown): string {
  if (typeof method !== "string" || !/^[a-z]{3,20}$/i.test(method)) {
    throw refusal('method must be a word such as "GET" or "POST"');
  }
  const name = method.toUpperCase();
  if (!["CONNECT", "TRACE", "TRACK"].includes(name)) return name;
  throw new VyreError("method_not_allowed", `${name} is never sent with a credential. Use another method`);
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
  // A space is %20 to every server, and a plus only to most.
  if (added.size > 0) url.search += `${url.search ? "&" : ""}${added.toString().replaceAll("+", "%20")}`;
  return checkUrl(url);
}

function copyBody(body: unknown): unknown {
  if (typeof body === "string") {
    if (Buffer.byteLength(body) <= LIMITS.bodyBytes) return body;
    throw new VyreError("limit", `the body is over the limit of ${LIMITS.bodyBytes / 2 ** 20} MB. Send less at a time`);
  }
  if (ArrayBuffer.isView(body) || body instanceof URLSearchParams) throw refusal("body must be a string or JSON");
  return JSON.parse(boundedJson(body, "the body")) ?? undefined;
}

function parameterNames(body: unknown, contentType = ""): string[] {
  if (isRecord(body)) return Object.keys(body);
  return typeof body === "string" && /urlencoded/i.test(contentType) ? [...new URLSearchParams(body).keys()] : [];
}

/**
 * Checks a `VaultRequest` from untrusted code and gives its one spelling, as plain JSON that shares nothing with the
 * input. Preparing a prepared request changes nothing, so a person's edit can go through it again.
 *
 * @throws `bad_input`, `method_not_allowed`, `limit`, or `denied` for a URL that is not https or is private.
 */
export function prepareRequest(request: unknown): PreparedRequest {
  if (!isRecord(request)) throw refusal("the request must be an object such as { method, url, body }");
  const stray = Object.keys(request).find((key) => !KEYS.includes(key) && request[key] !== undefined);
  if (stray !== undefined) throw refusal(`a request has no "${visible(stray.slice(0, 80))}". Use ${KEYS.join(", ")}`);
  const method = checkMethod(request.method ?? "GET");
  const url = withQuery(checkUrl(request.url), request.query ?? {});
  const headers = checkHeaders(request.headers);
  const body = copyBody(request.body);
  const override = [...url.searchParams.keys(), ...parameterNames(body, headers["content-type"])].find((name) =>
    OVERRIDE.test(name.trim()),
  );
  if (override) throw refusal(`the parameter "${override.trim()}" overrides the method. Set method instead`);
  if (body === undefined) return { method, url: url.href, headers };
  if (!isWrite(method)) throw refusal(`a ${method} has no body. Use query, or a method such as POST`);
  const type = typeof body === "string" ? "text/plain; charset=utf-8" : "application/json";
  return { method, url: url.href, headers: checkHeaders({ "content-type": type, ...headers }), body };
}
