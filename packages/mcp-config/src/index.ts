export { AGENT_CLIENTS, type AgentClient, type ClientConfig, clientConfig } from "./config.js";
export type { Snippet } from "./deny-rules.js";
export type { Person } from "./files/places.js";
export { writeClientConfig } from "./files/vyre-entry.js";
export { type Found, type FoundServer, findServers, replaceServers } from "./import/import.js";
export { planCommand, planUrl } from "./import/typed.js";
export { type Launch, writeLauncher } from "./launch.js";
