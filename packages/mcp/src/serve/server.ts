import type { Duplex } from "node:stream";
import type { ToolHost } from "@vyre/contract";
import { type Catalog, createCatalog, denyingCatalog } from "../tools/catalog.js";
import { safeAgentName } from "./agent-name.js";
import { type HttpHandler, type HttpOptions, serveHttp } from "./http.js";
import type { McpOptions, Served } from "./protocol.js";
import { type AgentConnection, serveStream } from "./stream.js";

/** A host's MCP entrance. Whoever comes through it is an agent. */
export interface McpServer {
  /** Serves one connected stream, such as a Unix socket. The agent's name is `agent`, or else the client's own. */
  serve(stream: Duplex, options?: { agent?: string }): AgentConnection;
  /** Makes a Streamable HTTP handler for a loopback port. It checks the token, `Host` and `Origin`. */
  http(options: HttpOptions): HttpHandler;
  /** Ends every connection, and stops following the host. */
  close(): Promise<void>;
}

/** Clients choose their own names, so the lists kept for them need a bound. */
const MAX_CATALOGS = 64;

/**
 * Serves a host to any number of agents, over both generations of MCP. Make one for each host and keep it:
 * its connections share their tool lists.
 *
 * @example
 * const mcp = createMcpServer(host);
 * net.createServer((socket) => mcp.serve(socket)).listen(path);
 */
export function createMcpServer(host: ToolHost, options: McpOptions = {}): McpServer {
  const catalogs = new Map<unknown, Catalog>();
  const listeners = new Set<() => void>();
  const open = new Set<{ close(): Promise<void> }>();

  const unwatch = host.onToolsChanged(() => {
    catalogs.clear();
    for (const listener of listeners) listener();
  });

  const served: Served = {
    ...options,
    catalog(agent) {
      const problem = host.problem?.();
      if (problem) return denyingCatalog(problem);
      const known = catalogs.get(agent);
      if (known) return known;
      if (catalogs.size >= MAX_CATALOGS) catalogs.delete(catalogs.keys().next().value);
      const catalog = createCatalog(host, { who: "agent", name: safeAgentName(agent) }, options.cardLink);
      catalogs.set(agent, catalog);
      return catalog;
    },
    onToolsChanged(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };

  return {
    serve(stream, { agent } = {}) {
      const connection = serveStream(served, stream, agent || undefined);
      open.add(connection);
      void connection.closed.then(() => open.delete(connection));
      return connection;
    },
    http(httpOptions) {
      const endpoint = serveHttp(served, httpOptions);
      open.add(endpoint);
      return endpoint.handle;
    },
    async close() {
      unwatch();
      await Promise.all([...open].map((entrance) => entrance.close()));
    },
  };
}
