import { elapsed } from "../real-time.js";

const MOST = 20_000;
const EACH_SECOND = 200;
const EACH_CALL = 100;

/** How much a module may write into Vyre's own tables: log lines, events, memory and the like. */
export type Allowance = ReturnType<typeof createAllowance>;

export function createAllowance() {
  let left = MOST;
  let countedAt = elapsed();
  return {
    /** Counts one write. False when the module is flooding. */
    take(): boolean {
      const now = elapsed();
      left = Math.min(MOST, left + ((now - countedAt) / 1000) * EACH_SECOND) - 1;
      countedAt = now;
      return left >= 0;
    },
    /** Each call earns more, so that a busy module is not mistaken for a runaway one. */
    earn(): void {
      left += EACH_CALL;
    },
  };
}
