import { type Failure, type ToolRecord, toFailure, VyreError } from "@vyre/contract";
import type { Core } from "../core.js";
import type { ModuleSource } from "../options.js";
import type { Report } from "../protocol.js";
import { delay, elapsed } from "../real-time.js";
import { createBackoff } from "./backoff.js";
import { boot, type Copy, seconds, toReport } from "./boot.js";

/** A call waits this long for a module that is backing off. Beyond it, the call is refused at once. */
const PATIENCE_MS = 2_000;

/** A loaded module, asleep or awake. At most one copy of it runs at a time. */
export interface Resident {
  /** The copy that is starting, running or stopping. */
  readonly copy: Copy | undefined;
  /** Whether that copy has started and is taking calls. */
  readonly awake: boolean;
  /** Why it did not start last time, until it does. */
  readonly failure: Failure | undefined;
  readonly backoff: ReturnType<typeof createBackoff>;
  wake(): Promise<Copy>;
  /**
   * Lets what is in flight finish, for up to `graceMs`, then stops the copy. A later `wake` starts another.
   * Resolves to what it left running, or rejects when `stop` threw or was late. Either way the copy is gone.
   */
  sleep(graceMs: number): Promise<Report | undefined>;
  /** Sleeps for good. */
  retire(graceMs: number): Promise<void>;
}

export interface ResidentHooks {
  /** Wakes what the module requires. */
  beforeStart(): Promise<unknown> | undefined;
  onTool(record: ToolRecord): void;
  onStarted(report: Report): void;
  /** The copy ended, or did not start, without being asked to. */
  onFailed(): void;
}

export function createResident(core: Core, source: ModuleSource, hooks: ResidentHooks): Resident {
  const { name } = source.manifest;
  const backoff = createBackoff();
  const log = (message: string): void => core.services.logs.write(name, "error", core.vault.scrub(message));
  let copy: Copy | undefined;
  let waking: Promise<Copy> | undefined;
  let awake = false;
  let retired = false;
  let failure: Failure | undefined;
  /** Resolves once the last copy has left its data folder. */
  let vacated: Promise<unknown> | undefined;

  function fail(reason: string): void {
    [awake, waking] = [false, undefined];
    backoff.failed();
    log(reason);
    hooks.onFailed();
  }

  function onEnded(reason: string): void {
    vacated = Promise.all([vacated, copy?.session.link.exited]).then(() => {});
    copy = undefined;
    if (awake) fail(`stopped: ${reason}`);
  }

  async function start(previous: Promise<unknown> | undefined, isWanted: () => boolean): Promise<Copy> {
    // With nothing to wait for, the launch happens in this tick, so a harness has its `ctx` at once.
    if (previous) await previous;
    const wait = backoff.remainingMs();
    if (wait > 0) await delay(wait);
    try {
      const required = hooks.beforeStart();
      if (required) await required;
      const started = await boot(core, source, { onTool: hooks.onTool, onEnded });
      copy = started;
      const report = await started.start();
      if (copy !== started) throw new VyreError("crashed", "it stopped as soon as it had started");
      [awake, failure] = [isWanted(), undefined];
      hooks.onStarted(report);
      return started;
    } catch (thrown) {
      failure = core.vault.scrub(toFailure(thrown));
      copy?.session.end("it did not start");
      if (isWanted()) fail(`did not start: ${failure.message}`);
      const cause = new VyreError(failure.code, failure.message);
      throw new VyreError("start_failed", `${name} did not start: ${failure.message}`, { cause });
    }
  }

  async function wake(): Promise<Copy> {
    if (retired) throw new VyreError("restarting", `${name} is being changed or stopped. Try again`);
    if (waking) return waking;
    const wait = backoff.remainingMs();
    if (wait > PATIENCE_MS) {
      const when = seconds(Math.ceil(wait / 1000) * 1000);
      throw new VyreError(
        "restarting",
        `${name} keeps stopping, so it restarts in ${when}. See why with: vyre logs ${name}`,
      );
    }
    const attempt: Promise<Copy> = start(vacated, () => waking === attempt);
    waking = attempt;
    return attempt;
  }

  async function stop(starting: Promise<Copy>, graceMs: number): Promise<Report | undefined> {
    const session = (await starting.catch(() => copy))?.session;
    if (!session) return undefined;
    const { stopMs } = core.timing;
    const deadline = elapsed() + graceMs;
    try {
      do await delay(1);
      while (session.busy && elapsed() < deadline);
      return toReport(
        await session.request({ do: "stop" }, { ms: stopMs, late: `stop did not return within ${seconds(stopMs)}` }),
      );
    } catch (thrown) {
      log(`did not stop cleanly: ${toFailure(thrown).message}`);
      throw thrown;
    } finally {
      session.end("it was stopped");
      await session.link.exited;
    }
  }

  async function sleep(graceMs: number): Promise<Report | undefined> {
    const starting = waking;
    [awake, waking] = [false, undefined];
    const stopping = starting && stop(starting, graceMs);
    if (stopping) vacated = stopping.catch(() => {});
    await vacated;
    return stopping;
  }

  return {
    get copy() {
      return copy;
    },
    get awake() {
      return awake;
    },
    get failure() {
      return failure;
    },
    backoff,
    wake,
    sleep,
    async retire(graceMs) {
      retired = true;
      // A stop that went wrong is already in the module's log.
      await sleep(graceMs).catch(() => {});
      await vacated;
    },
  };
}
