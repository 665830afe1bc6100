const REFILL_MS = 50_000;

/** A token bucket that starts full and refills in 50 seconds. */
export function allowance(burst: number, now: () => number = () => performance.now()) {
  let left = burst;
  let refilledAt = now();
  const grant = (amount: number) => {
    left = Math.min(burst, left + amount);
  };
  return {
    grant,
    /** Whether there was enough. */
    spend(amount: number): boolean {
      const time = now();
      if (time > refilledAt) grant(((time - refilledAt) / REFILL_MS) * burst);
      refilledAt = time;
      left -= amount;
      return left >= 0;
    },
  };
}
