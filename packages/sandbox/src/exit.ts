/** Why a sandbox ended. */
export type ExitReason =
  /** It ended by itself, or a signal from elsewhere ended it. */
  | "exit"
  /** `kill()` was called. */
  | "killed"
  | "memory"
  | "disk"
  /** It wrote something to the channel that is not a message, or one too large or too deep. */
  | "protocol"
  /** It sent too many messages, or printed too much. */
  | "flood"
  /** It stopped reading what is sent to it. */
  | "stalled"
  /** It never started, because another sandbox still has its folder. */
  | "locked"
  /** It never started, because its wall could not be raised. */
  | "spawn";

/** How a sandbox ended. The message is for a person, and calls the child "it". */
export interface Exit {
  reason: ExitReason;
  message: string;
}

/** Ends the child. The first reason given is the one reported. */
export type Stop = (reason: ExitReason, message: string) => void;
