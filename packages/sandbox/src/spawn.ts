import { setTimeout as sleep } from "node:timers/promises";
import { toFailure } from "@vyre/contract";
import { encodeFrame, TAG } from "./channel/frames.js";
import { type OnOutput, readOutput } from "./channel/output.js";
import { serveChannel } from "./channel/serve.js";
import type { Exit, Stop } from "./exit.js";
import { type Lease, takeLease } from "./lease.js";
import { type SandboxLimits, withDefaults } from "./limits.js";
import { type Access, planFor } from "./plan.js";
import { type Launched, launch } from "./walls/launch.js";
import type { Wall } from "./walls/wall.js";
import { syncInside } from "./watch/folder.js";
import { starvedMs } from "./watch/process.js";
import { watchUsage } from "./watch/watch.js";

const LEASE_RETRY_MS = 20;
const LEASE_TRIES = 100;

/** What to run, behind which wall, and who hears from it. Nothing that the child sends is to be trusted. */
export interface SandboxOptions extends Access {
  /** From `probeWall`. With `none`, only Node's permission model holds the child. */
  wall: Wall;
  limits?: Partial<SandboxLimits>;
  /** A throw ends the child, with the reason `protocol`. */
  onMessage(message: unknown): void;
  /** Answers at once, since the child is blocked. A throw is thrown in the child, with its code and message. */
  onRequest(message: unknown): unknown;
  /** A line that the child printed. One over 16 KB arrives in pieces. */
  onOutput: OnOutput;
}

/** A running child. */
export interface Sandbox {
  /** The id of the child's Node process, as the host sees it. It is known by the child's first message. */
  readonly pid: number | undefined;
  /** How long the child has waited for a processor so far, which a fair deadline leaves out. 0 outside Linux. */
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
  const plan = planFor(options);
  const limits = withDefaults(options.limits);
  const early: string[] = [];
  let sendFrame = (frame: string): void => void early.push(frame);
  let child: Launched | undefined;
  let pid: number | undefined;
  let exit: Exit | undefined;

  const stop: Stop = (reason, message) => {
    if (exit) return;
    exit = { reason, message };
    child?.kill();
  };

  const attend = async (launched: Launched, lease: Lease): Promise<Exit> => {
    const printed = readOutput(launched, limits.outputBytes, options.onOutput, stop);
    pid = await launched.pid;
    const channel = serveChannel(launched.inbox, launched.lane, {
      limits,
      stop,
      isStopped: () => exit !== undefined,
      onMessage: (message) => options.onMessage(message),
      onRequest: (message) => options.onRequest(message),
      onSync: (path) => syncInside(plan.write, path),
    });
    sendFrame = channel.send;
    for (const frame of early.splice(0)) sendFrame(frame);
    const unwatch = pid === undefined ? undefined : watchUsage(pid, plan.write, limits, stop);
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
      const lease = takeLease(plan.write);
      if (lease) {
        try {
          child = launch(options.wall.kind, plan, process.env);
          return await attend(child, lease);
        } finally {
          lease.release();
        }
      }
      await sleep(LEASE_RETRY_MS);
    }
    return { reason: "locked", message: `another sandbox is still using ${plan.write}. Stop that one first` };
  };

  return {
    get pid() {
      return pid;
    },
    starvedMs: () => (pid === undefined ? 0 : starvedMs(pid)),
    send(message) {
      if (!exit) sendFrame(encodeFrame(TAG.message, message));
    },
    kill: () => stop("killed", "it was stopped"),
    exited: run()
      .catch((error): Exit => ({ reason: "spawn", message: `it could not be started: ${toFailure(error).message}` }))
      .then((natural) => {
        exit ??= natural;
        return exit;
      }),
  };
}
