export { AGENT_CLIENTS, type AgentClient, clientConfig } from "./config.js";
export { writeClientConfig } from "./files/vyre-entry.js";
export { type Found, type FoundServer, findServers, replaceServers } from "./import/import.js";
export { planCommand, planUrl } from "./import/typed.js";
export { type Launch, writeLauncher } from "./launch.js";
