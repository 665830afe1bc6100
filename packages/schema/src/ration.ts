import { cpuMs } from "./deadline.js";

/** Even a schema that has used up its time gets this long, and more for a large value. */
const LEAST_MS = 10;
const SIZE_PER_MS = 10_000;
/** Slow checks may take this share of all time. */
const SHARE = 0.05;

/** A deadline bounds one check. This bounds many: a schema's slow checks shorten the deadline of its next ones. */
export function createRation(fullMs: number) {
  let restedAt = 0;
  return {
    allowedMs: (size: () => number): number =>
      performance.now() >= restedAt ? fullMs : Math.min(fullMs, LEAST_MS + Math.floor(size() / SIZE_PER_MS)),
    charge<Value>(check: () => Value): Value {
      const [began, used] = [performance.now(), cpuMs()];
      const value = check();
      const now = performance.now();
      const took = Math.min(now - began, cpuMs() - used);
      if (took > LEAST_MS * 2) restedAt = Math.max(restedAt, now + Math.min(took, fullMs) / SHARE);
      return value;
    },
  };
}
