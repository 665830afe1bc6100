import { createMcpHandler, readRequestBody } from "@modelcontextprotocol/server";
import { MAX_FRAME_BYTES, parseLine, tooLarge } from "../frames.js";
import { createCalls } from "./http-calls.js";
import { guard, refusal } from "./http-guard.js";
import { createProtocolServer, type Served } from "./protocol.js";

/** The options of the Streamable HTTP endpoint. */
export interface HttpOptions {
  /** The bearer token, or a function that reads it for each request. While there is none, every request is refused. */
  token: string | (() => string | undefined);
  /** The agent's name. Without it: the URL's `?agent=`, then the client's own name. */
  agent?: string;
}

/** Answers one Streamable HTTP request. Mount it for every method: `app.all("/mcp", (c) => handle(c.req.raw))`. */
export type HttpHandler = (request: Request) => Promise<Response>;

export function serveHttp(
  served: Served,
  { token, agent }: HttpOptions,
): { handle: HttpHandler; close(): Promise<void> } {
  const calls = createCalls();
  const agentOf = (request?: Request) =>
    (agent ?? (request && new URL(request.url).searchParams.get("agent"))) || undefined;
  const endpoint = createMcpHandler(({ era, requestInfo }) => {
    const named = agentOf(requestInfo);
    // The 2025 protocol is served without sessions, which leaves no stream to announce a change on.
    return createProtocolServer(served, named, era === "modern", calls.of(named));
  });
  const unwatch = served.onToolsChanged(() => {
    endpoint.notify.toolsChanged();
    endpoint.notify.promptsChanged();
    endpoint.notify.resourcesChanged();
  });
  let closed = false;

  return {
    async handle(request) {
      const refused = guard(request, typeof token === "function" ? token() : token);
      if (refused || closed) return refused ?? new Response(null, { status: 503 });
      if (request.method !== "POST") return endpoint.fetch(request);
      // Parsed here, because the SDK would round a long id.
      const body = await readRequestBody(request, MAX_FRAME_BYTES);
      if (body.tooLarge) return refusal(413, -32600, tooLarge(MAX_FRAME_BYTES));
      const parsedBody = parseLine(body.text);
      if (parsedBody === undefined) return refusal(400, -32700, "bad_input: the body is not JSON");
      const { method, params } = Object(parsedBody);
      if (method === "notifications/cancelled") calls.cancel(agentOf(request), params?.requestId);
      return endpoint.fetch(request, { parsedBody });
    },
    close() {
      closed = true;
      unwatch();
      return endpoint.close();
    },
  };
}
