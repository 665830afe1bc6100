import type { Caller } from "@vyre/contract";

/** What the host remembers about a call while it runs. */
export interface Run {
  /** The id of the outermost caller. */
  origin: string;
  /** How many `ctx.call`s led here. */
  depth: number;
  scope: Pick<Caller, "project" | "thread">;
  /** Aborts when the host gives up on the call. */
  signal: AbortSignal;
  /** Aborts when the caller cancels. The host still waits, to learn how the call ended. */
  cancel?: AbortSignal | undefined;
  /** The Gate's token for one write. It never leaves the host. */
  clearance?: string;
  /** Its requests that may be writes. One that the module does not wait for still belongs to the run. */
  sending?: Promise<unknown>[];
  /** That write, once it is under way. It resolves to whether its fate is unknown. */
  write?: Promise<boolean>;
}
