import type { Duplex } from "node:stream";
import type { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createProtocolServer, type Served } from "./protocol.js";
import { createShortcut } from "./shortcut.js";
import { streamTransport } from "./stream-transport.js";

/** One agent's connection. */
export interface AgentConnection {
  /** Resolves when either side has ended it. It never rejects. */
  readonly closed: Promise<void>;
  /** Ends the connection and its stream. */
  close(): Promise<void>;
}

/** The first version with no handshake. Versions are dates, so they compare as text. */
const STATELESS = "2026-07-28";

export function serveStream(served: Served, stream: Duplex, agent: string | undefined): AgentConnection {
  // A client that probes for the newer protocol and falls back gets a second server. Only the latest is connected.
  let server: Server | undefined;
  // A notice that cannot be sent has nobody left to read it.
  const unwatch = served.onToolsChanged(() => void server?.sendToolListChanged().catch(() => {}));
  let settle = () => {};
  const closed = new Promise<void>((resolve) => {
    settle = resolve;
  });
  const shortcut = createShortcut(
    () => (server?.getNegotiatedProtocolVersion() ?? STATELESS) < STATELESS,
    () => served.catalog(agent ?? server?.getClientVersion()?.name),
  );
  const transport = streamTransport(stream, shortcut, () => {
    unwatch();
    settle();
  });
  const { close } = serveStdio(
    () => {
      server = createProtocolServer(served, agent);
      return server;
    },
    { transport },
  );
  return { closed, close };
}
