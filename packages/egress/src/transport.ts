import { EventEmitter } from "node:events";
import { setImmediate } from "node:timers/promises";
import { LIMITS, VyreError } from "@vyre/contract";
import type { Agent, Dispatcher } from "undici";
import { ACCEPT_ENCODING, tooLarge, toResponse } from "./answer.js";
import { bodyInHand, bodyOf } from "./body.js";
import { connect, type Dial, type Resolve } from "./connect.js";
import { ownHeaders } from "./headers.js";
import { checkOrigin } from "./hosts.js";
import { type Network, networkOf } from "./network.js";
import { checkUrl } from "./url.js";

/** What the caller knows about one request. */
export interface Sending {
  /** It changes nothing, so it may share a connection. @defaultValue true for GET and HEAD */
  read?: boolean;
  /** The person typed this URL, so it may be private or plain http. Never set it for a URL that code chose. */
  trusted?: boolean;
  /** In place of the transport's own. */
  timeoutMs?: number;
}

/**
 * Makes one hop: it follows no redirect and never repeats a write. Read or cancel the answer's body.
 *
 * A write that may have been received fails with `outcome_unknown`, and so does the reading of its answer. Any other
 * code means that it was not sent.
 */
export type Transport = (request: Request, sending?: Sending) => Promise<Response>;

/** The options of `createTransport`. */
export interface TransportOptions {
  /** The origin that the person mapped a URL's `host` to, if any. Asked on every hop. */
  mapped?: (host: string) => string | undefined;
  /** The proxy and certificate authorities. Asked for every connection. @defaultValue this process's environment */
  network?: () => Network;
  /** @defaultValue the system's resolver */
  resolve?: Resolve;
  /** @defaultValue a TCP connection */
  dial?: Dial;
  /** Certificate authorities in PEM, trusted in place of Node's own. */
  ca?: string | string[];
  /** The time to connect, to wait for an answer, and for each silence within it. @defaultValue 30 seconds */
  timeoutMs?: number;
  /** The size of a body, in either direction. @defaultValue 32 MB */
  maxBytes?: number;
}

/** An upload gets a millisecond more for this many bytes, which is about a megabit each second. */
const SLOW_BYTES_PER_MS = 128;

/** Anything but GET and HEAD is a write, as far as the method can tell. */
export const isWrite = (method: string): boolean => !/^(GET|HEAD)$/i.test(method);

function reasonOf(error: unknown): string {
  const { code, message } = Object(error) as { code?: unknown; message?: unknown };
  return String(error instanceof VyreError || !/^E[A-Z]|CERT/.test(String(code)) ? (message ?? error) : code);
}

const late = (ms: number) => new VyreError("timeout", `no answer within the limit of ${ms / 1000} s`);

let loading: ReturnType<typeof load> | undefined;
/** The package's index would also make itself the dispatcher of this process's own fetch. */
const load = async () => ({
  Agent: (await import("undici/lib/dispatcher/agent.js")).default,
  request: (await import("undici/lib/api/api-request.js")).default,
});
/** Loaded at the first request, which most runs of a program never make. */
const undici = () => (loading ??= load());

/** Every connection of an agent is made by `connect`, so none escapes the address checks. */
async function createAgent(options: TransportOptions, allowPrivate: boolean): Promise<Agent> {
  const { network = () => networkOf(process.env), timeoutMs = 30_000 } = options;
  const { Agent } = await undici();
  return new Agent({
    headersTimeout: 0,
    bodyTimeout: 0,
    connect({ protocol, host }, done) {
      const deadline = new AbortController();
      const { signal } = deadline;
      const timer = setTimeout(() => deadline.abort(), timeoutMs);
      connect(new URL(`${protocol}//${host}`), { ...options, network: network(), allowPrivate, signal })
        .finally(() => clearTimeout(timer))
        .then(
          (socket) => done(null, socket),
          (error: unknown) => done(new NotConnected(signal.aborted ? late(timeoutMs) : error), null),
        );
    },
  });
}

/** Marks a failure from before the first byte of a request. */
class NotConnected extends Error {
  constructor(cause: unknown) {
    super(reasonOf(cause), { cause });
  }
}

function failure(error: unknown, who: string, write: string | undefined): VyreError {
  if (error instanceof NotConnected) {
    if (error.cause instanceof VyreError && error.cause.code === "denied") return error.cause;
    const fix = "Nothing was sent. Check the host and the network, then try again";
    return new VyreError("unreachable", `could not connect to ${who}: ${error.message}. ${fix}`);
  }
  if (Object(error).code === "UND_ERR_INVALID_ARG") {
    return new VyreError("bad_input", "a header holds a character that HTTP cannot carry. Encode it");
  }
  if (write) {
    const advice = `${who} may have received the ${write}, so check there before sending it again`;
    return new VyreError("outcome_unknown", `${advice}. It ended with: ${reasonOf(error)}`);
  }
  const code = error instanceof VyreError ? error.code : "failed";
  return new VyreError(code, `reading from ${who} failed: ${reasonOf(error)}${code === "limit" ? "" : ". Try again"}`);
}

/** A mapped service redirects to its real origin. The caller knows it only by the mapped name. */
function renameLocation(headers: Headers, target: string, url: URL): void {
  const next = URL.parse(headers.get("location") ?? "");
  if (next?.origin === target) headers.set("location", url.origin + next.pathname + next.search);
}

/**
 * The real transport: https to public addresses, or to an origin that the person mapped. Reads share connections.
 * A write has one of its own, so it is never lost on one that the server had already closed.
 */
export function createTransport(options: TransportOptions = {}): Transport {
  const { mapped, maxBytes = LIMITS.httpBytes } = options;
  /** By whether private addresses are allowed, so that a checked request never rides an unchecked connection. */
  const shared = new Map<boolean, Promise<Agent>>();

  async function exchange(hop: Dispatcher.RequestOptions, read: boolean, allowPrivate: boolean) {
    const { request } = await undici();
    if (read) {
      const pooled = shared.get(allowPrivate) ?? createAgent(options, allowPrivate);
      shared.set(allowPrivate, pooled);
      const agent = await pooled;
      const pool = agent.stats[String(hop.origin)];
      const isReused = Boolean(pool?.connected);
      // A connection is free again only one turn after its last answer.
      if (pool && "free" in pool && pool.free === 0) await setImmediate();
      try {
        return await request.call(agent, hop);
      } catch (error) {
        // The server closed an idle connection just as it was taken. A read is safe to make again.
        if (!isReused || !/^(UND_ERR_SOCKET|ECONNRESET|EPIPE)$/.test(Object(error).code)) throw error;
      }
    }
    return request.call(await createAgent(options, allowPrivate), { ...hop, reset: true });
  }

  return async (request, sending = {}) => {
    const { method } = request;
    const { read = !isWrite(method), trusted = false, timeoutMs = options.timeoutMs ?? 30_000 } = sending;
    const url = trusted ? new URL(request.url) : checkUrl(request.url);
    const origin = mapped?.(url.host);
    const target = origin === undefined ? url.origin : checkOrigin(url.host, origin);
    const who = origin === undefined ? url.host : `${url.host} (mapped to ${target})`;
    const body = request.body && (await bodyOf(request));
    if (body && body.length > maxBytes) throw tooLarge("the request's body", maxBytes);
    if (request.signal.aborted)
      throw new VyreError("cancelled", `the request to ${who} was cancelled. Nothing was sent`);

    // undici takes an emitter for a signal, which costs far less to make.
    const signal = Object.assign(new EventEmitter(), { aborted: false, reason: undefined as unknown });
    const stop = (reason?: unknown) => signal.aborted || Object.assign(signal, { aborted: true, reason }).emit("abort");
    const cancel = () => stop(new VyreError("cancelled", "it was cancelled"));
    request.signal.addEventListener("abort", cancel);
    async function guarded<Value>(wait: () => Promise<Value>, moreMs = 0): Promise<Value> {
      const timer = setTimeout(() => stop(late(timeoutMs)), timeoutMs + moreMs);
      try {
        return await wait();
      } catch (error) {
        stop();
        throw failure(error, who, read ? undefined : request.method);
      } finally {
        clearTimeout(timer);
      }
    }

    const path = url.pathname + url.search;
    const headers = {
      "user-agent": "vyre",
      accept: "*/*",
      ...ownHeaders(request.headers),
      "accept-encoding": ACCEPT_ENCODING,
    };
    const hop = { origin: target, path, method, headers, body, signal };
    const uploadMs = Math.floor((body?.length ?? 0) / SLOW_BYTES_PER_MS);
    const answer = await guarded(() => exchange(hop, read, trusted || origin !== undefined), uploadMs);
    const response = toResponse(answer, method, maxBytes, guarded);
    // Node keeps a signal until a full collection, and with it all that a listener can reach.
    if (bodyInHand(response)) request.signal.removeEventListener("abort", cancel);
    if (origin !== undefined) renameLocation(response.headers, target, url);
    return response;
  };
}
