import { toFailure } from "@vyre/contract";
import type { Core } from "../core.js";
import { delay, within } from "../real-time.js";
import type { Supervisor } from "./supervisor.js";

const BATCH = 100;
/** An event that crashes the module this often is passed over, so that it cannot block the rest. */
const MOST_CRASHES = 3;

/** Carries a module's events to it, in order, at least once. Its cursor moves only when its listeners have finished. */
export interface Deliveries {
  /** Delivers whatever is owed, waking the module. */
  nudge(): void;
  readonly running: boolean;
  close(): void;
}

export function createDeliveries(
  core: Pick<Core, "services" | "timing" | "observer">,
  name: string,
  supervisor: Supervisor,
  mayRun: () => boolean,
): Deliveries {
  const { logs, events } = core.services;
  const closing = new AbortController();
  let running = false;
  let nudged = false;
  let crashes = 0;

  /** False once nothing is owed. */
  async function deliverNext(): Promise<boolean> {
    const batch = events.cursors.pending(name, crashes > 0 ? 1 : BATCH);
    const last = batch.at(-1);
    if (!last) return false;

    const instance = await supervisor.wake().catch(() => undefined);
    if (!instance) {
      await delay(supervisor.backoff.remainingMs(), closing.signal);
      return true;
    }
    try {
      const late = "its listeners did not finish within the limit for one call";
      await within({ ms: core.timing.callMs, late }, async (signal) => instance.deliver?.(batch, signal));
    } catch (thrown) {
      if (closing.signal.aborted) return false;
      const { code, message } = toFailure(thrown);
      // Only an event that was sent alone can be blamed.
      if (batch.length > 1 || (code === "crashed" && crashes + 1 < MOST_CRASHES)) {
        crashes++;
        return true;
      }
      logs.write(name, "error", `passed over event ${last.id} (${last.type}): ${message}`);
    }
    crashes = 0;
    events.cursors.ack(name, last.id);
    return true;
  }

  async function nudge(): Promise<void> {
    nudged = true;
    if (running) return;
    running = true;
    try {
      while (nudged && !closing.signal.aborted && mayRun()) {
        nudged = false;
        if (await deliverNext()) nudged = true;
      }
    } catch (error) {
      if (!closing.signal.aborted) core.observer.onError?.(error);
    }
    running = false;
  }

  return {
    nudge,
    get running() {
      return running;
    },
    close: () => closing.abort(),
  };
}
