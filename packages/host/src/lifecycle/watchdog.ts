import type { Core } from "../core.js";
import type { ModuleSource } from "../options.js";
import type { Report } from "../protocol.js";
import { clearTimeout, elapsed, seconds, setTimeout, within } from "../real-time.js";
import type { Supervisor } from "./supervisor.js";

/** Looks after a module between calls: stops it when idle, ends it when it spins, restarts it when it should be up. */
export type Watchdog = ReturnType<typeof createWatchdog>;

const NOTHING_GOING: Report = { timers: [], listeners: [] };

export function createWatchdog(
  core: Pick<Core, "timing" | "observer">,
  source: ModuleSource,
  supervisor: Supervisor,
  mayRun: () => boolean,
) {
  const { idleMs, callMs } = core.timing;
  const { name, "x-keep-awake": keepAwake = false } = source.manifest;
  let keepsTimer = source.keepsTimer ?? false;
  let usedAt = 0;
  let round: NodeJS.Timeout | undefined;
  let revival: NodeJS.Timeout | undefined;
  let closed = false;

  function learn({ timers }: Report): void {
    if (keepsTimer === timers.length > 0) return;
    keepsTimer = !keepsTimer;
    core.observer.onKeepsTimer?.(name, keepsTimer);
  }

  /** Asks the running instance for its report, and ends it if none comes in time. */
  async function probe(ms: number): Promise<Report | undefined> {
    const { instance } = supervisor;
    const late = `it answered nothing for ${seconds(ms)}, so it seems to be spinning`;
    try {
      return instance && (await within({ ms, late }, async ({ signal }) => instance.report?.(signal) ?? NOTHING_GOING));
    } catch {
      instance?.kill(late);
      return undefined;
    }
  }

  async function look(): Promise<void> {
    const report = supervisor.awake ? await probe(callMs) : undefined;
    if (!report || closed) return;
    if (supervisor.instance?.busy) usedAt = elapsed();
    if (elapsed() - usedAt >= idleMs) {
      learn(report);
      if (!keepAwake && !keepsTimer) return void supervisor.sleep(callMs).catch(() => {});
    }
    lookLater();
  }

  function lookLater(): void {
    clearTimeout(round);
    round = setTimeout(() => look().catch(core.observer.onError ?? (() => {})), Math.min(idleMs, callMs) / 4).unref();
  }

  const staysUp = (): boolean => keepAwake || keepsTimer;

  return {
    /** Whether it keeps a timer or says `x-keep-awake`. */
    get staysUp(): boolean {
      return staysUp();
    },
    used(): void {
      usedAt = elapsed();
    },
    started(report: Report | undefined = NOTHING_GOING): void {
      if (closed) return;
      usedAt = elapsed();
      learn(report);
      lookLater();
    },
    /** Wakes it, after its backoff, if it should be up. */
    revive(): void {
      clearTimeout(revival);
      if (closed || !staysUp()) return;
      revival = setTimeout(
        () => mayRun() && supervisor.wake().catch(() => {}),
        supervisor.backoff.remainingMs(),
      ).unref();
    },
    probe,
    close(): void {
      closed = true;
      clearTimeout(round);
      clearTimeout(revival);
    },
  };
}
