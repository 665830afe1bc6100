import { toFailure, VyreError } from "@vyre/contract";
import { type HttpRequest, type HttpResponse, isWrite, type Transport } from "./http.js";
import { checkUrl } from "./url.js";

/** The policy of one `send`. */
export interface SendOptions {
  /** Asked before every hop. Return false for `denied`, or throw an error of your own. */
  allow(url: URL): boolean;
  /** Adds a credential to a hop. It is not called again once a redirect has left the first origin. */
  attach?(request: HttpRequest): HttpRequest;
}

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** Any other header could be a key, whatever its name, so only these reach a second origin. */
const PORTABLE_HEADERS = /^(accept|accept-language|user-agent)$/i;

function keepHeaders(headers: HttpRequest["headers"], keep: (name: string) => boolean): HttpRequest["headers"] {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => keep(name)));
}

function permitted(url: URL, options: SendOptions): URL {
  if (options.allow(new URL(url))) return url;
  throw new VyreError("denied", `${url.host} is not among the hosts that this request may reach`);
}

function redirectTarget(from: URL, location: string, options: SendOptions): URL {
  try {
    return permitted(checkUrl(URL.canParse(location, from.href) ? new URL(location, from) : undefined), options);
  } catch (thrown) {
    const { code, message } = toFailure(thrown);
    throw new VyreError(code === "bad_input" ? "failed" : code, `${from.host} redirected, but ${message}`);
  }
}

async function follow(
  transport: Transport,
  read: HttpRequest,
  first: HttpResponse,
  options: SendOptions,
): Promise<HttpResponse> {
  let [url, headers, response, attach] = [new URL(read.url), read.headers, first, options.attach];
  for (let hops = 0; REDIRECTS.includes(response.status) && response.headers.location; hops++) {
    if (hops === MAX_REDIRECTS) {
      throw new VyreError("limit", `${url.host} redirected past the limit of ${MAX_REDIRECTS} hops. Use the final URL`);
    }
    const next = redirectTarget(url, response.headers.location, options);
    if (next.origin !== url.origin) {
      headers = keepHeaders(headers, (name) => PORTABLE_HEADERS.test(name));
      attach = undefined;
    }
    url = next;
    const hop = { method: read.method, url: url.href, headers };
    response = await transport(attach?.(hop) ?? hop);
  }
  return response;
}

/**
 * Sends a request and follows its redirects, checking each hop like the first.
 *
 * A write goes out once. Its 303 is followed with a GET; any other redirect, or a 303 that cannot be followed, is
 * returned as the answer.
 *
 * @example
 * await send(transport, request, { allow: (url) => hostMatches("*.juniper.example", url) });
 */
export async function send(transport: Transport, request: HttpRequest, options: SendOptions): Promise<HttpResponse> {
  const first = { ...request, url: permitted(checkUrl(request.url), options).href };
  const response = await transport(options.attach?.(first) ?? first);
  if (!isWrite(first.method)) return follow(transport, first, response, options);
  if (response.status !== 303) return response;
  const headers = keepHeaders(first.headers, (name) => !/^content-/i.test(name));
  // The write has landed. An error from here on would read as "not sent" and invite a second one.
  return follow(transport, { method: "GET", url: first.url, headers }, response, options).catch(() => response);
}
