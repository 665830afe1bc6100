import { performance } from "node:perf_hooks";
import * as timers from "node:timers";

/** Kept from import time. A test that fakes timers means the module's, and must not time out or stall the host. */
export const { setTimeout, clearTimeout, setImmediate } = timers;

export const elapsed: () => number = performance.now.bind(performance);

/** Waits without keeping the process alive if `signal` is given, and ends early when that aborts. */
export function delay(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, ms);
    if (signal) timer.unref();
    signal?.addEventListener("abort", finish);
    function finish(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    }
  });
}
