import { type ChildProcess, spawn } from "node:child_process";
import type { Duplex, Readable, Writable } from "node:stream";
import { INBOX, LANE } from "../channel/frames.js";
import { bubblewrap } from "./bubblewrap.js";
import { landlock } from "./landlock.js";
import { namespaces } from "./namespaces.js";
import { seatbelt } from "./seatbelt.js";
import { type Command, type Job, LAUNCHER_INPUT, LAUNCHER_OPTIONS, PID_REPORT, type WallKind } from "./wall.js";

const COMMANDS: Record<WallKind, (job: Job) => Command> = {
  bubblewrap,
  namespaces,
  landlock,
  seatbelt,
  none: ({ argv }) => ({ argv, reports: false }),
};

const LAUNCHER_GRACE_MS = 2000;

/** A process behind a wall. */
export interface Launched {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  inbox: Duplex;
  lane: Duplex;
  /** The id of Node itself, not of a launcher around it. `undefined` when it never ran. */
  pid: Promise<number | undefined>;
  /** How it ended, such as `exited with code 1`. */
  ended: Promise<string>;
  kill(): void;
}

function reportedPid(report: Readable): Promise<number | undefined> {
  return new Promise((resolve) => {
    let text = "";
    report.on("error", () => {}).on("close", () => resolve(undefined));
    report.on("data", (chunk) => {
      text = (text + chunk).slice(0, 1024);
      const pid = Number(/^(?:\{\s*"child-pid": )?(\d+)\D/.exec(text)?.[1]);
      if (pid > 1) resolve(pid);
    });
  });
}

/**
 * Where the kernel will not end the child's group with us, a shell does: its input closes when we die, however we die.
 *
 * @returns What dismisses it.
 */
function guard(child: ChildProcess): () => void {
  const script = 'read -r line; kill -s KILL -- "-$0"';
  const shell = spawn("/bin/sh", ["-c", script, String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    env: {},
  });
  // With no shell, the child still leaves when its channel closes.
  shell.on("error", () => {});
  const dismiss = () => void shell.kill("SIGKILL");
  child.on("exit", dismiss);
  return dismiss;
}

function killNow(target: number): void {
  try {
    process.kill(target, "SIGKILL");
  } catch {
    // It has just ended.
  }
}

/** Starts a job behind a wall, in a session of its own so that it has no terminal. */
export function launch(kind: WallKind, job: Job): Launched {
  const { argv, reports, input, options } = COMMANDS[kind](job);
  const child = spawn(argv[0], argv.slice(1), {
    cwd: job.cwd,
    env: job.env,
    stdio: [
      "pipe",
      "pipe",
      "pipe",
      "pipe",
      "pipe",
      ...[reports, input, options].map((used) => (used ? "pipe" : "ignore")),
    ],
    detached: true,
  });
  const ended = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(`could not be started: ${error.message}`));
    child.on("exit", (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`));
  });
  if (child.pid === undefined) throw new Error(`${argv[0]} could not be run. The system may be out of processes`);
  const group = -child.pid;
  // A child ties itself to its launcher only once the wall is up, so an early end of the launcher would leave it running.
  if (reports) child.on("exit", () => killNow(group));
  const dismiss = !reports || options ? guard(child) : () => {};
  const pipes = child.stdio as unknown as Duplex[];
  const pipe = (descriptor: number) => pipes[descriptor] as Duplex;
  const give = (descriptor: number, data: Buffer | string) =>
    pipe(descriptor)
      .on("error", () => {})
      .end(data)
      .resume();
  if (input) give(LAUNCHER_INPUT, input).on("end", dismiss);
  if (options) give(LAUNCHER_OPTIONS, options);
  const pid = reports ? reportedPid(pipe(PID_REPORT)) : Promise.resolve(child.pid);

  // Node goes first. Its launcher then exits by itself, and that exit proves that Node is gone.
  const kill = async () => {
    const fallback = setTimeout(() => child.kill("SIGKILL"), LAUNCHER_GRACE_MS).unref();
    void ended.then(() => clearTimeout(fallback));
    const id = await pid;
    if (id !== undefined && child.exitCode === null && child.signalCode === null) killNow(id);
  };
  return { stdin: pipe(0), stdout: pipe(1), stderr: pipe(2), inbox: pipe(INBOX), lane: pipe(LANE), pid, ended, kill };
}
