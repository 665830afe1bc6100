export { AGENT_CLIENTS, type AgentClient, type ClientConfig, clientConfig, type Launch } from "./clients/config.js";
export type { Snippet } from "./clients/deny-rules.js";
