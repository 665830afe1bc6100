import { elapsed } from "../real-time.js";

const MOST = 20_000;
const EACH_SECOND = 200;
const EACH_CALL = 100;

/** How much a module may write into Vyre's own tables: log lines, events, memory and the like. */
export interface Allowance {
  /** Counts one write. False when the module is flooding. */
  take(): boolean;
  /** Each call earns more, so that a busy module is not mistaken for a runaway one. */
  earn(): void;
}

export function createAllowance(): Allowance {
  let left = MOST;
  let countedAt = elapsed();
  return {
    take() {
      const now = elapsed();
      left = Math.min(MOST, left + ((now - countedAt) / 1000) * EACH_SECOND) - 1;
      countedAt = now;
      return left >= 0;
    },
    earn() {
      left += EACH_CALL;
    },
  };
}
