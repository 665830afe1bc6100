// For @vyre/daemon, which puts a socket and a port in front of a home. It may change in any release.
export type { Agents } from "./agents.js";
export type { Change } from "./changes.js";
export type { Core } from "./core.js";
export { logFailure } from "./folder/log.js";
export type { OpenHome } from "./open.js";
export { checkAgent } from "./operations/calls.js";
export type { Command as ModuleCommand, CommandOption } from "./operations/command-line.js";
export type { Check } from "./operations/doctor.js";
export * as fields from "./operations/fields.js";
export { notFound } from "./operations/lookup.js";
export { aboutTool, harmless, type Operation, operation, reading, type Signatures } from "./operations/operation.js";
export { MAX_REQUEST_BYTES, type Perform } from "./operations/perform.js";
export { ownHome } from "./owner.js";
export { createOnce } from "./presence/once.js";
export { PresenceNeeded } from "./presence/presence.js";
export { SESSION_MS, type Session, type Sessions } from "./presence/sessions.js";
export { startTelling, type Telling } from "./telling/telling.js";
