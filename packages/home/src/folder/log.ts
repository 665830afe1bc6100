import { appendFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { toFailure, VyreError, visible } from "@vyre/contract";

const MAX_BYTES = 2 ** 20;

/** Adds a failure to `daemon.log`, which keeps one older file beside it. It never throws. */
export function logFailure(home: string, error: unknown): void {
  const file = join(home, "daemon.log");
  try {
    const { code, message } = toFailure(error);
    const text = error instanceof Error && !(error instanceof VyreError) ? (error.stack ?? message) : message;
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) renameSync(file, `${file}.1`);
    appendFileSync(file, `${new Date().toISOString()} ${code}: ${visible(text)}\n`, { mode: 0o600 });
  } catch {
    // The disk is full or the home is gone, so there is nowhere left to say it.
  }
}
