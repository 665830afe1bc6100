export type { Input, Item, Operations, Output } from "./operations.js";
export { runDaemon } from "./run.js";
export { type Daemon, type DaemonOptions, startDaemon } from "./start.js";
