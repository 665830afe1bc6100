import type { Core } from "../core.js";
import type { ModuleSource } from "../options.js";
import type { Report } from "../protocol.js";
import { clearTimeout, elapsed, seconds, setTimeout, within } from "../real-time.js";
import type { Supervisor } from "./supervisor.js";

/** Looks after a module between calls: stops it when idle, ends it when it spins, restarts it when it should be up. */
export interface Watchdog {
  /** Whether it keeps a timer or says `x-keep-awake`. */
  readonly staysUp: boolean;
  used(): void;
  started(report: Report | undefined): void;
  /** Wakes it, after its backoff, if it should be up. */
  revive(): void;
  /** Asks the running instance for its report, and ends it if none comes in time. */
  probe(withinMs: number): Promise<Report | undefined>;
  close(): void;
}

const NOTHING_GOING: Report = { timers: [], listeners: [] };

export function createWatchdog(
  core: Pick<Core, "timing" | "observer">,
  source: ModuleSource,
  supervisor: Supervisor,
  mayRun: () => boolean,
): Watchdog {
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

  async function probe(ms: number): Promise<Report | undefined> {
    const { instance } = supervisor;
    const late = `it answered nothing for ${seconds(ms)}, so it seems to be spinning`;
    try {
      return instance && (await within({ ms, late }, async (signal) => instance.report?.(signal) ?? NOTHING_GOING));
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
    get staysUp() {
      return staysUp();
    },
    used() {
      usedAt = elapsed();
    },
    started(report = NOTHING_GOING) {
      if (closed) return;
      usedAt = elapsed();
      learn(report);
      lookLater();
    },
    revive() {
      clearTimeout(revival);
      if (closed || !staysUp()) return;
      revival = setTimeout(
        () => mayRun() && supervisor.wake().catch(() => {}),
        supervisor.backoff.remainingMs(),
      ).unref();
    },
    probe,
    close() {
      closed = true;
      clearTimeout(round);
      clearTimeout(revival);
    },
  };
}
