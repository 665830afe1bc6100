export type { Input, Item, Operations, Output, RequestName, StreamName } from "./operations/table.js";
export type { DaemonOptions } from "./options.js";
export { runDaemon } from "./served/run.js";
export { type Daemon, startDaemon } from "./served/start.js";
