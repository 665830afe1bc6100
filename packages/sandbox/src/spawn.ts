import { PassThrough, type Readable, type Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { toFailure, VyreError } from "@vyre/contract";
import { encodeFrame, TAG } from "./channel/frames.js";
import { type OnOutput, readOutput } from "./channel/output.js";
import { serveChannel } from "./channel/serve.js";
import type { Exit, Stop } from "./exit.js";
import { type Lease, takeLease } from "./lease.js";
import { type SandboxLimits, withDefaults } from "./limits.js";
import { jobFor, type Program } from "./program.js";
import { type Launched, launch } from "./walls/launch.js";
import type { Wall } from "./walls/wall.js";
import { serveFile } from "./watch/folder.js";
import { starvedMs } from "./watch/process.js";
import { checkFolder, watchUsage } from "./watch/watch.js";

const LEASE_RETRY_MS = 20;
const LEASE_TRIES = 100;

function refuseRequest(): never {
  throw new VyreError("denied", "the host answers no requests");
}

/** What to run, behind which wall, and who hears from it. Nothing that the child sends is to be trusted. */
export interface SandboxOptions extends Program {
  /** From `probeWall`. With `none`, only Node's permission model holds the child. */
  wall: Wall;
  limits?: Partial<SandboxLimits>;
  /** Gives you the child's `stdin` and `stdout`. Otherwise its input is empty, and its output goes to `onOutput`. */
  stdio?: boolean;
  /** A throw ends the child, with the reason `protocol`. */
  onMessage?(message: unknown): void;
  /** The child is blocked until this returns or resolves. A throw is thrown in the child, with its code and message. */
  onRequest?(message: unknown): unknown;
  /** A line that the child printed. One over 16 KB arrives in pieces. */
  onOutput?: OnOutput;
}

/** A running child. */
export interface Sandbox {
  /** The id of the child's Node process, as the host sees it. It is known by the child's first message. */
  readonly pid: number | undefined;
  /** The child's input, with `stdio`. What is written after it has ended is dropped. */
  readonly stdin: Writable;
  /** The child's output, with `stdio`. The child waits while it is unread, and no limit applies to it. */
  readonly stdout: Readable;
  /** How long the child has waited for its folder to be measured, for a processor, or for this process. A fair deadline leaves it out. */
  starvedMs(): number;
  /** Queues a JSON value. It is dropped once the child has ended. */
  send(message: unknown): void;
  /** Ends the child at once. No message is delivered after this. */
  kill(): void;
  /** Resolves when the process is gone and everything it sent has been delivered. It never rejects. */
  readonly exited: Promise<Exit>;
}

/**
 * Starts a Node process behind both layers. If an earlier child still has the writable folder, the new one waits up
 * to two seconds for it to end.
 *
 * @throws `not_found` or `bad_input` for a path or limit that cannot be used. Later trouble is told by `exited`.
 */
export function spawnSandbox(options: SandboxOptions): Sandbox {
  const job = jobFor(options, options.wall);
  const limits = withDefaults(options.limits);
  const { onMessage = () => {}, onRequest = refuseRequest, onOutput = () => {} } = options;
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const early: string[] = [];
  let sendFrame = (frame: string): void => void early.push(frame);
  let child: Launched | undefined;
  let pid: number | undefined;
  let exit: Exit | undefined;
  let measuringMs = 0;

  const stop: Stop = (reason, message) => {
    if (exit) return;
    exit = { reason, message };
    child?.kill();
  };

  const attend = async (launched: Launched, lease: Lease): Promise<Exit> => {
    // A child that has ended breaks its pipes. `exited` says why.
    stdin
      .pipe(launched.stdin)
      .on("error", () => {})
      .on("close", () => stdin.resume());
    if (options.stdio) launched.stdout.on("error", () => stdout.end()).pipe(stdout);
    else stdin.end();
    const printed = readOutput(
      options.stdio ? { stderr: launched.stderr } : launched,
      limits.outputBytes,
      onOutput,
      stop,
    );
    pid = await launched.pid;
    const channel = serveChannel(launched.inbox, launched.lane, {
      limits,
      stop,
      isStopped: () => exit !== undefined,
      onMessage,
      onRequest,
      onFile: (request) => serveFile(job.write, request),
    });
    sendFrame = channel.send;
    for (const frame of early.splice(0)) sendFrame(frame);
    const unwatch = pid === undefined ? undefined : watchUsage(pid, job.cwd, limits, stop);
    try {
      if (pid !== undefined) lease.passTo(pid);
    } catch (error) {
      stop("spawn", `it could not be started: ${toFailure(error).message}`);
    }
    const ending = await launched.ended;
    unwatch?.();
    await Promise.all([channel.drained, printed]);
    return pid === undefined
      ? { reason: "spawn", message: `its wall could not be raised: the launcher ${ending}` }
      : { reason: "exit", message: `it ${ending}` };
  };

  const run = async (): Promise<Exit> => {
    for (let tries = 0; tries < LEASE_TRIES && !exit; tries++) {
      const lease = takeLease(job.cwd);
      if (lease) {
        try {
          // Otherwise each restart would write more before the first sample.
          const began = performance.now();
          await checkFolder(job.cwd, limits.dataBytes, stop);
          measuringMs = performance.now() - began;
          if (exit) return exit;
          child = launch(options.wall.kind, job);
          return await attend(child, lease);
        } finally {
          lease.release();
        }
      }
      await sleep(LEASE_RETRY_MS);
    }
    return { reason: "locked", message: `another sandbox is still using ${job.cwd}. Stop that one first` };
  };

  return {
    get pid() {
      return pid;
    },
    stdin,
    stdout,
    starvedMs: () => measuringMs + starvedMs(pid),
    send(message) {
      if (!exit) sendFrame(encodeFrame(TAG.message, message));
    },
    kill: () => stop("killed", "it was stopped"),
    exited: run()
      .catch((error): Exit => ({ reason: "spawn", message: `it could not be started: ${toFailure(error).message}` }))
      .then((natural) => {
        exit ??= natural;
        if (!child || !options.stdio) stdout.end();
        return exit;
      }),
  };
}
