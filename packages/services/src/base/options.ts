import type { Database } from "@vyre/contract";

/** What every service takes. */
export interface ServiceOptions {
  /** Where it keeps its tables. The caller opens and closes it, and it has one user at a time. */
  db: Database;
  /** The clock, in milliseconds since the epoch. @defaultValue `Date.now` */
  now?: () => number;
  /** Hears failures that have no caller to throw to: a listener's, a delivery's, a background write's. */
  onError?: (error: unknown) => void;
}

/** How much a service keeps. Past either figure the oldest rows go; the newest always stays. */
export interface Keep {
  rows: number;
  bytes: number;
}

/** What a service with a quota takes. */
export interface QuotaOptions extends ServiceOptions {
  /** For each module. The README has each service's default. */
  keep?: Partial<Keep>;
}

export const KB = 1024;
export const MB = 1024 * KB;
export const DAY_MS = 86_400_000;
