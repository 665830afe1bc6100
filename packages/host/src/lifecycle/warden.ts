import type { Core } from "../core.js";
import type { ModuleSource } from "../options.js";
import type { Report } from "../protocol.js";
import { clearTimeout, elapsed, setTimeout } from "../real-time.js";
import { seconds, toReport } from "./boot.js";
import type { Resident } from "./resident.js";

/** Looks after a module between calls: stops it when idle, ends it when it spins, restarts it when it should be up. */
export interface Warden {
  /** Whether it keeps a timer or says `x-keep-awake`. */
  readonly staysUp: boolean;
  used(): void;
  started(report: Report): void;
  /** Wakes it, after its backoff, if it should be up. */
  revive(): void;
  /** Asks the running copy for its report, and ends it if none comes in time. */
  probe(withinMs: number): Promise<Report | undefined>;
  close(): void;
}

export function createWarden(core: Core, source: ModuleSource, resident: Resident, mayRun: () => boolean): Warden {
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
    const session = resident.copy?.session;
    const late = `it answered nothing for ${seconds(ms)}, so it seems to be spinning`;
    try {
      return session && toReport(await session.request({ do: "report" }, { ms, late }));
    } catch {
      session?.end(late);
      return undefined;
    }
  }

  async function look(): Promise<void> {
    const report = resident.awake ? await probe(callMs) : undefined;
    if (!report || closed) return;
    if (resident.copy?.session.busy) usedAt = elapsed();
    if (elapsed() - usedAt >= idleMs) {
      learn(report);
      if (!keepAwake && !keepsTimer) return void resident.sleep(callMs).catch(() => {});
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
    started(report) {
      if (closed) return;
      usedAt = elapsed();
      learn(report);
      lookLater();
    },
    revive() {
      clearTimeout(revival);
      if (closed || !staysUp()) return;
      revival = setTimeout(() => mayRun() && resident.wake().catch(() => {}), resident.backoff.remainingMs()).unref();
    },
    probe,
    close() {
      closed = true;
      clearTimeout(round);
      clearTimeout(revival);
    },
  };
}
