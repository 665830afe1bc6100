import { type Failure, type ToolRecord, toFailure, VyreError } from "@vyre/contract";
import type { Core } from "../core.js";
import type { Instance } from "../driver.js";
import type { ModuleSource } from "../options.js";
import type { Report } from "../protocol.js";
import { delay, elapsed, seconds, within } from "../real-time.js";
import { createAllowance } from "./allowance.js";
import { createBackoff } from "./backoff.js";
import { launch } from "./launch.js";

/** A call waits this long for a module that is backing off. Beyond it, the call is refused at once. */
const PATIENCE_MS = 2_000;

/** Starts and stops a module. At most one instance of it runs at a time. */
export type Supervisor = ReturnType<typeof createSupervisor>;

interface Hooks {
  /** Wakes what the module requires. */
  beforeStart(): Promise<unknown> | undefined;
  onTool(record: ToolRecord): void;
  onWithheld(tools: string[]): void;
  onStarted(report: Report | undefined): void;
  /** The instance ended, or did not start, without being asked to. */
  onFailed(): void;
}

export function createSupervisor(core: Core, source: ModuleSource, hooks: Hooks) {
  const { name } = source.manifest;
  const backoff = createBackoff();
  const log = (message: string): void => core.services.logs.write(name, "error", message);
  let instance: Instance | undefined;
  let waking: Promise<Instance> | undefined;
  let allowance = createAllowance();
  let awake = false;
  let retired = false;
  let failure: Failure | undefined;
  /** Resolves once the last instance has left its data folder. */
  let vacated: Promise<unknown> | undefined;

  function fail(reason: string): void {
    [awake, waking] = [false, undefined];
    backoff.failed();
    log(reason);
    hooks.onFailed();
  }

  function onEnded(reason: string): void {
    vacated = Promise.all([vacated, instance?.exited]).then(() => {});
    instance = undefined;
    if (awake) fail(`stopped: ${reason}`);
  }

  async function start(previous: Promise<unknown> | undefined, isWanted: () => boolean): Promise<Instance> {
    // With nothing to wait for, the launch happens in this tick, so a harness has its `ctx` at once.
    if (previous) await previous;
    const wait = backoff.remainingMs();
    if (wait > 0) await delay(wait);
    try {
      const required = hooks.beforeStart();
      if (required) await required;
      allowance = createAllowance();
      const started = await launch(core, source, allowance, {
        register: hooks.onTool,
        withhold: hooks.onWithheld,
        ended: onEnded,
      });
      instance = started;
      const report = await started.start();
      if (instance !== started) throw new VyreError("crashed", "it stopped as soon as it had started");
      [awake, failure] = [isWanted(), undefined];
      hooks.onStarted(report);
      return started;
    } catch (thrown) {
      failure = toFailure(thrown);
      instance?.kill("it did not start");
      if (isWanted()) fail(`did not start: ${failure.message}`);
      const cause = new VyreError(failure.code, failure.message);
      const code = failure.code === "damaged" ? failure.code : "start_failed";
      throw new VyreError(code, `${name} did not start: ${failure.message}`, { cause });
    }
  }

  async function wake(): Promise<Instance> {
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
    const attempt: Promise<Instance> = start(vacated, () => waking === attempt);
    waking = attempt;
    return attempt;
  }

  async function stop(starting: Promise<Instance>, graceMs: number): Promise<Report | undefined> {
    const started = await starting.catch(() => instance);
    if (!started) return undefined;
    const { stopMs } = core.timing;
    const deadline = elapsed() + graceMs;
    try {
      do {
        // A request that waits for the person could keep it busy for a quarter of an hour.
        core.waiters.release(name);
        await delay(1);
      } while (started.busy && elapsed() < deadline);
      const late = `stop did not return within ${seconds(stopMs)}`;
      return await within({ ms: stopMs, late }, ({ signal }) => started.stop(signal));
    } catch (thrown) {
      log(`did not stop cleanly: ${toFailure(thrown).message}`);
      throw thrown;
    } finally {
      started.kill("it was stopped");
      await started.exited;
    }
  }

  /**
   * Lets what is in flight finish, for up to `graceMs`, then stops the instance. A later `wake` starts another.
   * Resolves to what it left running, or rejects when `stop` threw or was late. Either way the instance is gone.
   */
  async function sleep(graceMs: number): Promise<Report | undefined> {
    const starting = waking;
    [awake, waking] = [false, undefined];
    const stopping = starting && stop(starting, graceMs);
    if (stopping) vacated = stopping.catch(() => {});
    await vacated;
    return stopping;
  }

  return {
    /** The instance that is starting, running or stopping. */
    get instance(): Instance | undefined {
      return instance;
    },
    /** Whether that instance has started and is taking calls. */
    get awake(): boolean {
      return awake;
    },
    /** Whether it is starting, or has anything in flight. */
    get busy(): boolean {
      return (waking !== undefined && !awake) || instance?.busy === true;
    },
    /** Why it did not start last time, until it does. */
    get failure(): Failure | undefined {
      return failure;
    },
    backoff,
    /** A call is beginning, which earns the instance more log lines and records. */
    earn: (): void => allowance.earn(),
    wake,
    sleep,
    /** Sleeps for good. */
    async retire(graceMs: number): Promise<void> {
      retired = true;
      // A stop that went wrong is already in the module's log.
      await sleep(graceMs).catch(() => {});
      await vacated;
    },
  };
}
