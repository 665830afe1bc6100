const KB = 1024;
const MB = 1024 * KB;

/** Past one of these, Vyre refuses with code `limit` (`timeout` for the times) and names the limit. */
export const LIMITS = {
  /** The size of `module.json`. */
  manifestBytes: MB,
  /** JSON nesting, anywhere. */
  jsonDepth: 64,
  /** The size of a module's folder. */
  folderBytes: 100 * MB,
  /** The number of files in a module's folder. */
  folderFiles: 20_000,
  /** A tool's input, a tool's result, and a webhook's body. */
  bodyBytes: 4 * MB,
  /** The body of a request to the outside, and of its answer. */
  httpBytes: 32 * MB,
  /** An event's payload. */
  eventBytes: 64 * KB,
  /** How long `start` may take. */
  startMs: 2_000,
  /** How long `stop` may take. */
  stopMs: 5_000,
  /** How long one call may take. */
  callMs: 60_000,
  /** The shortest interval at which a module may poll. */
  intervalMs: 60_000,
  /** A module's memory, buffers included. */
  memoryBytes: 512 * MB,
  /** A module's data folder. */
  dataBytes: 1024 * MB,
  /** How deep `ctx.call` may nest. */
  callDepth: 8,
  /** How many events in a row may each cause the next. Listeners do not hear one past that. */
  eventDepth: 16,
  /** How many events may follow once an event has led to another of its own type. Listeners hear no more of them. */
  loopEvents: 10_000,
  /** Pending holds for one caller. */
  pendingHolds: 200,
} as const;
