import { performance } from "node:perf_hooks";
import * as timers from "node:timers";
import { VyreError } from "@vyre/contract";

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

export const seconds = (ms: number): string => `${ms / 1000} s`;

/** How long some work may take, and what to say when it is late. */
interface Deadline {
  ms: number;
  late: string;
  /** Asked each time that the deadline comes. It moves by this much. */
  moreMs?(): number;
}

/** Rejects with `timeout` when the work is late, and aborts its signal. */
export function within<T>(
  { ms, late, moreMs }: Deadline,
  work: (control: { signal: AbortSignal }) => Promise<T>,
): Promise<T> {
  const control = new AbortController();
  return new Promise((resolve, reject) => {
    let timer = setTimeout(expire, ms);
    function expire(): void {
      const more = moreMs?.() ?? 0;
      if (more >= 1) timer = setTimeout(expire, more);
      else {
        control.abort(new VyreError("timeout", late));
        reject(control.signal.reason);
      }
    }
    work(control)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
