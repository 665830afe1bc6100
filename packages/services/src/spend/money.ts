import { VyreError } from "@vyre/contract";
import { badInput } from "../base/input.js";

const MAX_USD = 1_000_000;

/** Whole micro-dollars add up exactly. A fraction rounds up, so that many tiny costs cannot add up to nothing. */
export function toMicros(usd: unknown, what: string): number {
  if (typeof usd !== "number" || !(usd >= 0)) throw badInput(`${what} must be a number of dollars, 0 or more`);
  if (usd > MAX_USD) throw new VyreError("limit", `${what} is over the limit of $${MAX_USD}. Give it in dollars`);
  // toFixed sheds the float's noise: 2.007 * 1e6 is 2007000.0000000002.
  return Math.max(Math.ceil(Number((usd * 1e6).toFixed(3))), usd > 0 ? 1 : 0);
}

export const toUsd = (micros: number): number => micros / 1e6;

export const utcDay = (at: number): string => new Date(at).toISOString().slice(0, 10);
