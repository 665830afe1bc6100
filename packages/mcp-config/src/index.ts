export { AGENT_CLIENTS, type AgentClient, type ClientConfig, clientConfig, type Launch } from "./config.js";
export type { Snippet } from "./deny-rules.js";
