import { createHook } from "node:async_hooks";
import { LIMITS } from "@vyre/contract";
import type { Timer } from "../protocol.js";

/** The fields of Node's `Timeout` that tell what it is. No public API lists running timers with their delays. */
interface NodeTimer extends NodeJS.Timeout {
  _destroyed: boolean;
  _idleTimeout: number;
  _repeat: number | null;
}

const MOST_REPORTED = 50;

/** A short timeout that holds nothing open, such as the one inside `AbortSignal.timeout`, is no work of its own. */
const isWork = (timer: NodeTimer): boolean =>
  timer._repeat !== null || timer.hasRef() || timer._idleTimeout >= LIMITS.intervalMs;

/** Watches every timer that this process makes from now on, by whatever API. Returns the list of those running. */
export function watchTimers(): () => Timer[] {
  const made = new Map<NodeTimer, { stack?: string }>();
  let sweepAt = 64;

  function sweep(): void {
    for (const timer of made.keys()) if (timer._destroyed) made.delete(timer);
    sweepAt = made.size * 2 + 64;
  }

  createHook({
    init(_id, type, _trigger, resource) {
      if (type !== "Timeout") return;
      if (made.size >= sweepAt) sweep();
      const origin = {};
      Error.captureStackTrace(origin);
      made.set(resource as NodeTimer, origin);
    },
  }).enable();

  return () => {
    sweep();
    return [...made]
      .filter(([timer]) => isWork(timer))
      .slice(0, MOST_REPORTED)
      .map(([timer, { stack = "" }]) => ({ ms: timer._idleTimeout, repeats: timer._repeat !== null, stack }));
  };
}
