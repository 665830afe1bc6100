import type { Manifest, Meta, Result, ToolRecord, VyreEvent } from "@vyre/contract";
import type { Stage } from "@vyre/outbound";
import type { DoorCall, Report } from "./protocol.js";
import type { Run } from "./run.js";

/** A module, and where its code and data are. */
export interface Placement {
  /** Already checked. Every door is held to it. */
  manifest: Manifest;
  /** The module's folder, read-only to it. */
  dir: string;
  /** The only folder that it may write. */
  data: string;
}

/** What the host offers one instance. Nothing that an instance passes here is trusted. */
export interface HostSide {
  /** How long it may take to load, and then to start, in milliseconds. */
  timing: { loadMs: number; startMs: number };
  /** Announces a tool. Only one that the manifest declares is taken, and one recorded at install stands as recorded. */
  register(tool: ToolRecord): void;
  /** These recorded tools, and no others, are no longer what it offers. They are neither listed nor run. */
  withhold(tools: string[]): void;
  /** Serves a member of `ctx`, and throws its refusals. With `blocking`, only one that answers at once. */
  door(call: DoorCall, run: Run | undefined, blocking: boolean): unknown;
  /**
   * Sends a request for the module, by the one way out. Each hop of it meets `first` before the host's own stages.
   * Abort its signal when the code no longer waits, and read or cancel the answer.
   */
  send(request: Request, run: Run | undefined, first?: Stage): Promise<Response>;
  /** Logs a line that it printed. */
  output(line: string, stream: string): void;
  /** It is gone, or going, for any reason. Call it once. */
  ended(reason: string): void;
}

/** One running copy of a module. The host bounds the time of all but `start`, and says when it gives up. */
export interface Instance {
  readonly pid?: number | undefined;
  /** Where it sees its code, if that is not the module's folder. */
  readonly dir?: string;
  /** Whether anything is in flight, in either direction. */
  readonly busy: boolean;
  /** Resolves once it has left its data folder. */
  readonly exited: Promise<unknown>;
  /** Brings it up, within `timing`, and registers its tools. */
  start(): Promise<Report | undefined>;
  /** Rejects when the person must first unlock or sign in, so that an approval is not spent on a call that cannot go. */
  confirm?(): Promise<void>;
  /** Runs a tool. It rejects only when the answer was lost, as in a crash. */
  call(tool: string, input: unknown, meta: Meta, run: Run): Promise<Result>;
  /** Asks it to finish. `kill` follows either way. */
  stop(signal: AbortSignal): Promise<Report | undefined>;
  /** Ends it now, failing whatever is in flight for this reason. */
  kill(reason: string): void;
  /** What it has going. Answering at all shows that it does not spin. */
  report?(signal: AbortSignal): Promise<Report>;
  /** Resolves when its listeners have finished with the event. */
  deliver?(event: VyreEvent, signal: AbortSignal): Promise<unknown>;
  /** Tells it that one of its settings changed. */
  setting?(key: string, value: unknown): void;
}

/** How one kind of module runs: it launches an instance that has not started yet. It may throw to refuse. */
export type Driver = (module: Placement, host: HostSide) => Instance | Promise<Instance>;
