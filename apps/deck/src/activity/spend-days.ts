import type { SpendDay } from "@vyre/services";

const DAY_MS = 86_400_000;

/** The last `count` UTC days, today last, with a zero for each day that has no row. */
export function lastDays(days: SpendDay[], count: number, now: number): Omit<SpendDay, "module">[] {
  return Array.from({ length: count }, (_, at) => {
    const day = new Date(now - (count - 1 - at) * DAY_MS).toISOString().slice(0, 10);
    return days.find((row) => row.day === day) ?? { day, usd: 0, purposes: [] };
  });
}

/** A model call can cost less than a cent, and that must not read as nothing. */
export function dollars(usd: number): string {
  if (usd > 0 && usd < 0.0001) return "under $0.0001";
  return `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;
}

/** An amount that includes an estimate is an upper bound, and says so. */
export const amount = ({ usd, estimatedUsd }: Pick<SpendDay, "usd" | "estimatedUsd">): string =>
  `${estimatedUsd ? "at most " : ""}${dollars(usd)}`;
