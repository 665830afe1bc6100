export type { HttpHandler } from "./serve/http.js";
export type { McpOptions } from "./serve/protocol.js";
export { createMcpServer, type McpServer } from "./serve/server.js";
