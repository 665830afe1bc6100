/** A kernel wall, or `none` for Node's permission model alone. */
export type WallKind = "bubblewrap" | "namespaces" | "landlock" | "seatbelt" | "none";

/** What `probeWall` found. `reason` says why there is no wall, or what this one lacks, and `fix` gives the cure. */
export interface Wall {
  kind: WallKind;
  reason?: string;
  fix?: string;
}

/** What is to run behind a wall. All paths are real ones. */
export interface Job {
  /** Node's own path, then its arguments. */
  argv: [string, ...string[]];
  env: NodeJS.ProcessEnv;
  /** One of the folders under `write`. */
  cwd: string;
  read: string[];
  write: string[];
  /** Asks for no more than this Landlock ABI has, as on an older kernel. */
  landlockAbi?: number;
}

/** Where a launcher reports the process id of Node, before Node runs. */
export const PID_REPORT = 5;
/** Where a launcher reads `Command.input`. */
export const LAUNCHER_INPUT = 6;
/** Where a launcher waits for `Command.options`. */
export const LAUNCHER_OPTIONS = 7;

/** The command that raises a wall and runs a job behind it. */
export interface Command {
  argv: [string, ...string[]];
  /** It reports on PID_REPORT, and has the kernel end Node when the host dies. */
  reports: boolean;
  /** The launcher closes it when the wall is up. */
  input?: Buffer;
  /** What would strand the launcher's child if the host died now. It is given only once a guard is there. */
  options?: string;
}

/** What `launcher.ts` is to do. It always applies the system call filter. */
export interface Orders {
  /** The folder of koffi's addon. */
  addon: string;
  /** The process to die with, and the paths that may be run, read and written. */
  landlock?: { host: number; run: string[]; read: string[]; write: string[]; highestAbi?: number };
}
