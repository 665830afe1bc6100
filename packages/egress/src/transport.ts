import { LIMITS, VyreError } from "@vyre/contract";
import { connect, type Dial, type Resolve } from "./connect.js";
import { prepareExchange } from "./exchange.js";
import { checkMapping } from "./hosts.js";
import { type HttpResponse, isWrite, type Transport } from "./http.js";
import { checkUrl } from "./url.js";

/** The options of `createTransport`. */
export interface TransportOptions {
  /** The origin that the person mapped a URL's `host` to, if any. Asked on every hop. */
  mapped?: (host: string) => string | undefined;
  /** @defaultValue the system's resolver */
  resolve?: Resolve;
  /** @defaultValue a TCP connection */
  dial?: Dial;
  /** Certificate authorities in PEM, trusted in place of Node's own. */
  ca?: string | string[];
  /** The time for one hop, from DNS to the last byte. @defaultValue 30 seconds */
  timeoutMs?: number;
  /** The size of a body, in either direction. @defaultValue 4 MB */
  maxBytes?: number;
}

function reasonOf(error: unknown): string {
  const { code, message } = Object(error) as { code?: unknown; message?: unknown };
  return String(error instanceof VyreError ? message : (code ?? message ?? error));
}

/** A mapped service redirects to its real origin. The caller knows it only by the mapped name. */
function withMappedLocation(response: HttpResponse, target: URL, url: URL): HttpResponse {
  const { location } = response.headers;
  const next = location && URL.canParse(location) ? new URL(location) : undefined;
  if (next?.origin !== target.origin) return response;
  return { ...response, headers: { ...response.headers, location: url.origin + next.pathname + next.search } };
}

/**
 * The real transport: https to public addresses, or to an origin that the person mapped.
 * Each request has a connection of its own, so a write is never lost on one that the server had already closed.
 */
export function createTransport(options: TransportOptions = {}): Transport {
  const { mapped, timeoutMs = 30_000, maxBytes = LIMITS.bodyBytes } = options;
  const late = `no answer within the limit of ${timeoutMs / 1000} s`;

  return async (request) => {
    const url = checkUrl(request.url);
    const origin = mapped?.(url.host);
    const isMapped = origin !== undefined;
    const target = isMapped ? new URL(checkMapping(url.host, origin).origin + url.pathname + url.search) : url;
    const who = isMapped ? `${url.host} (mapped to ${target.origin})` : url.host;
    const exchange = await prepareExchange(request, target, maxBytes);

    const deadline = new AbortController();
    const { signal } = deadline;
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    const why = (error: unknown) => (signal.aborted ? late : reasonOf(error));
    const socket = await connect(target, { ...options, allowPrivate: isMapped, signal }).catch((error: unknown) => {
      clearTimeout(timer);
      if (error instanceof VyreError) throw error;
      throw new VyreError(
        "unreachable",
        `could not connect to ${who}: ${why(error)}. Nothing was sent. Check the host and the network, then try again`,
      );
    });

    try {
      const response = await exchange(socket, signal);
      return isMapped ? withMappedLocation(response, target, url) : response;
    } catch (error) {
      if (isWrite(request.method)) {
        throw new VyreError(
          "outcome_unknown",
          `${who} may have received the ${request.method}, so check there before sending it again. It ended with: ${why(error)}`,
        );
      }
      if (error instanceof VyreError) throw error;
      throw new VyreError(
        signal.aborted ? "timeout" : "failed",
        `reading from ${who} failed: ${why(error)}. Try again`,
      );
    } finally {
      clearTimeout(timer);
      socket.destroy();
    }
  };
}
