export { type Sandbox, type SandboxOptions, spawnSandbox } from "./spawn.js";
export { probeWall } from "./walls/probe.js";
export type { Wall, WallKind } from "./walls/wall.js";
