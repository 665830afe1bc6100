import {
  extractWWWAuthenticateParams,
  type FetchLike,
  isJSONRPCRequest,
  SdkErrorCode,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { VyreError } from "@vyre/contract";
import { pipeline, type Send, type Stage } from "@vyre/outbound";
import { exactAnswers } from "../session/exact.js";
import { EXPIRED } from "../session/outcomes.js";
import type { Dial } from "../session/session.js";

/** A server at a URL. */
export interface Remote {
  /** For messages. */
  name: string;
  url: string;
  headers?: Record<string, string> | undefined;
  /** The way out, past the Gate. */
  send: Send;
}

/** The JSON-RPC code with which a request is failed here when its stream ends unanswered. */
const STREAM_ENDED = -31999;
const GOODBYE_MS = 1_000;

/** The transport's time limit. A session's stream may be silent for as long as it lasts, and each call has its own. */
export const SILENCE_MS = 3_600_000;

type Post = StreamableHTTPClientTransport["send"];

class HttpTransport extends StreamableHTTPClientTransport {
  /** Left alone, the SDK waits out its whole timeout for a reply whose stream has already ended. */
  override send(...[message, options]: Parameters<Post>): ReturnType<Post> {
    if (!isJSONRPCRequest(message) || message.method === "subscriptions/listen") return super.send(message, options);
    // After a real reply this one has no request left to answer, and is dropped.
    const error = { code: STREAM_ENDED, message: "the stream ended before the reply" };
    const onRequestStreamEnd = () => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }

  override async close(): Promise<void> {
    const gaveUp = new Promise((resolve) => setTimeout(resolve, GOODBYE_MS).unref());
    await Promise.race([this.terminateSession().catch(() => {}), gaveUp]);
    await super.close();
  }
}

/** The SDK's `fetch`, over a `Send`. The SDK follows redirects itself, within the origin. */
export const fetchOver =
  (send: Send): FetchLike =>
  (url, init) =>
    send(new Request(url, init));

/** Turns the statuses that mean "nothing ran" into errors that say why. */
const refusals =
  (name: string, isSse: boolean): Stage =>
  async (request, next) => {
    const response = await next(request);
    const { status } = response;
    if (status < 400) return response;
    const text = await response.text();
    const hasSession = isSse ? request.method === "POST" : request.headers.has("mcp-session-id");
    // The specification says 404, but the SDK's own examples answer 400.
    const isForgotten =
      status === 404 || status === 410 || (status === 400 && /session|not initialized|no transport/i.test(text));
    if (hasSession && isForgotten) throw new VyreError(EXPIRED, `${name} has forgotten the session`);
    if (status === 429)
      throw new VyreError("rate_limited", `${name} is limiting calls, and nothing ran. Try again later`);
    if (status === 401 || status === 403) {
      const { scope, errorDescription = /^\s*</.test(text) ? "" : text } = extractWWWAuthenticateParams(response);
      const cause = [`HTTP ${status}`, errorDescription.trim().slice(0, 500), scope && `it wants the scope ${scope}`];
      const fix = status === 401 ? "Store a valid token" : "Give the token or the account that permission";
      throw new VyreError("denied", `${name} refused, and nothing ran (${cause.filter(Boolean).join(": ")}). ${fix}`);
    }
    if (isSse) throw new SdkHttpError(SdkErrorCode.ClientHttpNotImplemented, `HTTP ${status}`, { status, text });
    return new Response(text, response);
  };

/** Reaches a server over Streamable HTTP, or over the older SSE when it knows only that. */
export function dialRemote({ name, url, headers, send }: Remote): Dial {
  const optionsFor = (isSse: boolean, ...stages: Stage[]) => ({
    fetch: fetchOver(pipeline([...stages, refusals(name, isSse), exactAnswers], send)),
    requestInit: { headers: headers ?? {} },
    redirectPolicy: "same-origin" as const,
  });

  return (shake) =>
    shake(new HttpTransport(new URL(url), optionsFor(false)), "auto").catch(async (error: unknown) => {
      if (!(error instanceof SdkHttpError) || ![400, 404, 405].includes(error.status)) throw error;
      let refusal: VyreError | undefined;
      // An event source keeps only the words of an error.
      const noteRefusal: Stage = (request, next) =>
        next(request).catch((thrown: unknown) => {
          if (thrown instanceof VyreError) refusal = thrown;
          throw thrown;
        });
      const transport = new SSEClientTransport(new URL(url), optionsFor(true, noteRefusal));
      // The session ends with its stream. The event source would open another, which has had no handshake.
      transport.onerror = (thrown) => {
        if ("event" in thrown) queueMicrotask(() => void transport.close());
      };
      return shake(transport, "legacy").catch(() => Promise.reject(refusal ?? error));
    });
}
