export type { Exit, ExitReason } from "./exit.js";
export type { SandboxLimits } from "./limits.js";
export { type Sandbox, type SandboxOptions, spawnSandbox } from "./spawn.js";
export { type ProbeOptions, probeWall } from "./walls/probe.js";
export type { Wall, WallKind } from "./walls/wall.js";
