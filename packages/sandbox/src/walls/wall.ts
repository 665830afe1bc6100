/** A kernel wall, or `none` for Node's permission model alone. */
export type WallKind = "bubblewrap" | "namespaces" | "seatbelt" | "none";

/** What `probeWall` found. With `none`, `reason` says why and `fix` says how to get a wall. */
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
}

/** Where a launcher that forks reports the process id of Node, before Node runs. */
export const PID_REPORT = 5;

/** The command that raises a wall and runs a job behind it. */
export interface Command {
  argv: [string, ...string[]];
  /** It forks, reports on PID_REPORT, and has the kernel end Node when the host dies. */
  forks: boolean;
}
