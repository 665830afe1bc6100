export type { HttpHandler, HttpOptions } from "./serve/http.js";
export type { McpOptions } from "./serve/protocol.js";
export { createMcpServer, type McpServer } from "./serve/server.js";
export type { AgentConnection } from "./serve/stream.js";
