import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createRequire } from "node:module";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import express from "express";
import { onTestFinished } from "vitest";
import { z } from "zod";

// Imported, the error classes would be other copies than those that the SDK tests for.
const auth = (file: string) => createRequire(import.meta.url)(`@modelcontextprotocol/sdk/server/auth/${file}.js`);
const { InvalidGrantError, InvalidTokenError } = auth("errors");
const { requireBearerAuth } = auth("middleware/bearerAuth");
const { mcpAuthRouter } = auth("router");

const text = (words: string) => ({ content: [{ type: "text" as const, text: words }] });
export const PHOTO = { type: "image" as const, mimeType: "image/png", data: "iVBORw0KGgo=" };

function flourco(state) {
  const server = new McpServer({ name: "flourco", version: "1.2.0" });
  const read = { annotations: { readOnlyHint: true } };
  server.registerTool("order", { description: state.description, inputSchema: { kg: z.number() } }, ({ kg }) => {
    state.orders.push(kg);
    return text(`ordered ${kg}`);
  });
  server.registerTool("order_badly", { outputSchema: { id: z.string() } }, () => {
    state.orders.push(0);
    return text("ordered");
  });
  server.registerTool("prices", {}, () => text("rye 2"));
  server.registerTool("photo", read, () => ({ content: [PHOTO], structuredContent: { kg: 25 } }));
  server.registerTool("whoami", read, ({ requestInfo }) => text(String(requestInfo?.headers.authorization)));
  server.registerTool("wait", read, async ({ _meta, signal, sendNotification }) => {
    const params = { progressToken: _meta?.progressToken ?? 0, progress: 1, total: 2, message: "milling" };
    await sendNotification({ method: "notifications/progress", params });
    if (!signal.aborted) await once(signal, "abort");
    state.cancelled++;
    return text("stopped");
  });
  server.registerPrompt("recipe", {}, () => ({
    messages: [{ role: "user", content: { type: "text", text: "Bake" } }],
  }));
  server.registerResource("stock", "flour://stock", {}, ({ href }) => ({ contents: [{ uri: href, text: "25 kg" }] }));
  return server;
}

/** The SDK's own authorization server. It approves at once, and a refresh token works one time. */
function signIn(app, origin: string, state) {
  const [clients, codes] = [new Map(), new Map()];
  const issue = () => {
    const [access_token, refresh_token] = [randomUUID(), randomUUID()];
    state.issued.push(access_token, refresh_token);
    state.access.add(access_token);
    state.refresh.add(refresh_token);
    return { access_token, refresh_token, token_type: "bearer", expires_in: state.expiresIn };
  };
  const provider = {
    clientsStore: {
      getClient: (id) => clients.get(id),
      registerClient: (client) => clients.set(client.client_id, client) && client,
    },
    async authorize(_client, { redirectUri, codeChallenge, state: echoed }, response) {
      const code = randomUUID();
      codes.set(code, codeChallenge);
      response.redirect(`${redirectUri}?${new URLSearchParams({ code, state: echoed })}`);
    },
    challengeForAuthorizationCode: async (_client, code) => codes.get(code),
    exchangeAuthorizationCode: async () => issue(),
    async exchangeRefreshToken(_client, token) {
      if (!state.refresh.delete(token)) throw new InvalidGrantError("used up");
      return issue();
    },
    async verifyAccessToken(token) {
      if (!state.access.has(token)) throw new InvalidTokenError("expired");
      return { token, clientId: "", scopes: [], expiresAt: Date.now() / 1000 + 60 };
    },
  };
  app.use(mcpAuthRouter({ provider, issuerUrl: new URL(origin), resourceServerUrl: new URL("/mcp", origin) }));
  const resourceMetadataUrl = `${origin}/.well-known/oauth-protected-resource/mcp`;
  app.use(requireBearerAuth({ verifier: provider, resourceMetadataUrl }));
}

interface Options {
  kind?: "sessions" | "sessions that answer 400" | "sse";
  oauth?: boolean;
  token?: string;
  /** The origin under which it is known, if it is mapped. */
  origin?: string;
}

/** A vendor on loopback, made of the 1.x SDK's server, transports and sign-in. */
export async function sdkVendor({ kind = "sessions", oauth, token, origin }: Options = {}) {
  const app = express();
  const listening = app.listen(0, "127.0.0.1");
  await once(listening, "listening");
  onTestFinished(() => void listening.close().closeAllConnections());
  const address = `http://127.0.0.1:${listening.address().port}`;
  const sessions = new Map();
  const state = {
    address,
    url: `${origin ?? address}/mcp`,
    description: "Order flour",
    orders: [] as number[],
    cancelled: 0,
    expiresIn: 3600,
    issued: [] as string[],
    access: new Set<string>(),
    refresh: new Set<string>(),
    forget: () => sessions.clear(),
  };

  if (oauth) signIn(app, origin ?? address, state);
  if (token)
    app.use((request, response, next) =>
      request.headers.authorization === `Bearer ${token}` ? next() : response.sendStatus(401),
    );
  if (kind === "sse") {
    app.get("/mcp", (_request, response) => {
      const transport = new SSEServerTransport("/messages", response);
      sessions.set(transport.sessionId, transport);
      return flourco(state).connect(transport);
    });
    app.post(
      "/messages",
      (request, response) =>
        sessions.get(request.query.sessionId)?.handlePostMessage(request, response) ?? response.sendStatus(404),
    );
    return state;
  }
  app.all("/mcp", async (request, response) => {
    const id = request.headers["mcp-session-id"];
    if (id && !sessions.has(id))
      return response.status(kind === "sessions" ? 404 : 400).send("No valid session ID provided");
    if (id) return sessions.get(id).handleRequest(request, response);
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (made) => void sessions.set(made, transport),
    });
    await flourco(state).connect(transport);
    return transport.handleRequest(request, response);
  });
  return state;
}
