import { LIMITS } from "@vyre/contract";

const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** How long the Gate keeps things, and how many. */
export const GATE_LIMITS = {
  /** How long a hold waits before it expires. */
  holdMs: 7 * DAY,
  /** How long repeating a rejected call is `declined`. */
  declinedMs: 10 * MINUTE,
  /** Pending holds for one caller. */
  pendingHolds: LIMITS.pendingHolds,
  /** A hold's content or result: a full body, with room for the request around it. */
  contentBytes: LIMITS.bodyBytes + 2 ** 20,
  /** What one module's pending holds may take on disk, request bodies included. */
  moduleBytes: 128 * 2 ** 20,
  /** In a list, a larger content or result is left out. */
  listedBytes: 2 ** 16,
  /** How many holds and acts are kept. Beyond them only what waits, runs or is `unknown` and not dismissed stays. */
  keptHolds: 10_000,
  /** How long a plain ask lasts, and the person's own words. */
  askMs: 15 * MINUTE,
  /** How many `not_asked` refusals are kept. */
  refusals: 50,
  /** How long a refusal is kept. */
  refusalMs: DAY,
} as const;
