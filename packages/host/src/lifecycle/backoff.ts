import { elapsed } from "../real-time.js";

const FIRST_MS = 250;
const LONGEST_MS = 60_000;

/** Spaces out the restarts of a module that keeps stopping. One failure costs no wait. */
export function createBackoff(now: () => number = elapsed) {
  let failures = 0;
  let failedAt = 0;
  return {
    failed(): void {
      failures = now() - failedAt > 5 * LONGEST_MS ? 1 : failures + 1;
      failedAt = now();
    },
    succeeded(): void {
      failures = 0;
    },
    /** How long until the next start is allowed. */
    remainingMs: (): number =>
      failures < 2 ? 0 : Math.max(0, failedAt + Math.min(LONGEST_MS, FIRST_MS * 2 ** (failures - 2)) - now()),
  };
}
