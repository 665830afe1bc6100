import type { Duplex } from "node:stream";
import type { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createProtocolServer, type Served } from "./protocol.js";
import { streamTransport } from "./stream-transport.js";

/** One agent's connection. */
export interface AgentConnection {
  /** Resolves when either side has ended it. It never rejects. */
  readonly closed: Promise<void>;
  /** Ends the connection and its stream. */
  close(): Promise<void>;
}

export function serveStream(served: Served, stream: Duplex, agent: string | undefined): AgentConnection {
  // A client that probes for the newer protocol and falls back gets a second server. Only the latest is connected.
  let server: Server | undefined;
  const unwatch = served.onToolsChanged(() => {
    // A notice that cannot be sent has nobody left to read it.
    if (server)
      void Promise.allSettled([
        server.sendToolListChanged(),
        server.sendPromptListChanged(),
        server.sendResourceListChanged(),
      ]);
  });
  let settle = () => {};
  const closed = new Promise<void>((resolve) => {
    settle = resolve;
  });
  const transport = streamTransport(stream, () => {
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
