import { boundedJson, toFailure, type VaultResponse, VyreError } from "@vyre/contract";
import { type HttpRequest, type HttpResponse, isWrite, send, type Transport } from "@vyre/egress";
import { attach } from "./auth.js";
import type { PreparedRequest } from "./request.js";
import type { Scrub } from "./scrub/scrubber.js";

/** A credential, opened for one request. */
export interface Opened {
  secret: string;
  auth: string;
  covers(url: URL): boolean;
  scrub: Scrub;
}

function parseBody({ headers, body }: HttpResponse, method: string): unknown {
  if (!/json/i.test(headers["content-type"] ?? "") && !/^\s*[[{]/.test(body)) return body;
  try {
    const parsed: unknown = JSON.parse(body);
    boundedJson(parsed, "the answer", Number.POSITIVE_INFINITY);
    return parsed;
  } catch (error) {
    // A write has landed by now, so its answer is given as text rather than refused.
    if (error instanceof VyreError && !isWrite(method)) throw error;
    return body;
  }
}

/** Sends a request with its credential. Nothing leaves here unscrubbed, errors included. */
export async function deliver(request: PreparedRequest, opened: Opened, transport: Transport): Promise<VaultResponse> {
  const { method, url, headers, body } = request;
  const { secret, auth, covers, scrub } = opened;
  const { origin } = new URL(url);
  const text = body === undefined ? {} : { body: typeof body === "string" ? body : JSON.stringify(body) };

  function allow(next: URL): boolean {
    // A server that keeps the query when it redirects would pass a key in the query along.
    if (next.origin !== origin && scrub(next.href) !== next.href) {
      throw new VyreError("denied", `that would carry the credential to ${next.host}. Call that host directly`);
    }
    return covers(next);
  }

  try {
    const policy = { allow, attach: (hop: HttpRequest) => attach(hop, auth, secret) };
    const response = await send(transport, { method, url, headers, ...text }, policy);
    // A session cookie is a second credential, and one that the scrubber does not know.
    const kept = Object.entries(response.headers).filter(([name]) => !/^set-cookie2?$/i.test(name));
    return {
      status: response.status,
      headers: scrub(Object.fromEntries(kept)),
      body: scrub(parseBody(response, method)),
    };
  } catch (thrown) {
    // A new error with no cause, because the old one's stack and fields may hold the request.
    const { code, message } = toFailure(thrown);
    const isUnclear = isWrite(method) && code === "failed" && !(thrown instanceof VyreError);
    throw new VyreError(isUnclear ? "outcome_unknown" : scrub(code) === code ? code : "failed", scrub(message));
  }
}
