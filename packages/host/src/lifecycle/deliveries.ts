import { toFailure } from "@vyre/contract";
import type { Core } from "../core.js";
import { delay, setImmediate, within } from "../real-time.js";
import type { Supervisor } from "./supervisor.js";

/** An event that crashes the module this often is passed over, so that it cannot block the rest. */
const MOST_CRASHES = 3;

/** Carries a module's events to it, one at a time and in order. One comes again only if the module died with it. */
export interface Deliveries {
  /** Delivers whatever is owed, waking the module. */
  nudge(): void;
  readonly running: boolean;
  close(): void;
}

export function createDeliveries(
  core: Pick<Core, "services" | "timing" | "observer" | "changing">,
  name: string,
  supervisor: Supervisor,
  mayRun: () => boolean,
): Deliveries {
  const { logs, events } = core.services;
  const closing = new AbortController();
  let running = false;
  let nudged = false;
  let crashes = 0;
  let lastCut: string | undefined;

  /** False once nothing is owed. */
  async function deliverNext(): Promise<boolean> {
    const change = core.changing(name);
    if (change) await change;
    const [event] = closing.signal.aborted ? [] : events.cursors.pending(name, 1);
    if (!event) return false;
    const passOver = (why: string): void =>
      logs.write(name, "error", `passed over event ${event.id} (${event.type}): ${why}`);

    const cut = events.whyCut(event.id);
    if (cut) {
      // Thousands in a row may be cut. They get one line, and the host serves others in between.
      if (cut !== lastCut)
        passOver(`${cut}. Any more like it go the same way. Look for listeners that answer each other`);
      lastCut = cut;
      events.cursors.ack(name, event.id);
      return new Promise((resolve) => setImmediate(resolve, true));
    }
    lastCut = undefined;
    const instance = await supervisor.wake().catch(() => undefined);
    if (!instance) {
      await delay(supervisor.backoff.remainingMs(), closing.signal);
      return true;
    }
    try {
      const late = "its listeners did not finish within the limit for one call";
      await within({ ms: core.timing.callMs, late }, async ({ signal }) => instance.deliver?.(event, signal));
    } catch (thrown) {
      const { code, message } = toFailure(thrown);
      // It has lost its database, and hears the event again once that is back.
      if (code === "damaged") return true;
      if (code === "crashed" && (closing.signal.aborted || ++crashes < MOST_CRASHES)) return true;
      passOver(message);
    }
    crashes = 0;
    events.cursors.ack(name, event.id);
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
