import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { VyreError } from "@vyre/contract";

// A line for each token, session and passkey that was ever revoked here: its format, then a digest. It is apart from
// state.db, and in no backup, so that it outlives both a restore and the damage that calls for one.
const FILE = "revoked.log";
const FORMAT = 1;

/** What stands for a secret that is too long to guess. */
export const digestOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

/** Call it before the row goes. A line begins with its break, so one that a crash cut short spoils no other. */
export const recordRevoked = (home: string, id: string): void =>
  appendFileSync(join(home, FILE), `\n${FORMAT} ${digestOf(id)}`, { mode: 0o600, flush: true });

/** Reads the record, and answers a test of whether an id is in it. */
export function readRevoked(home: string): (id: string) => boolean {
  const file = join(home, FILE);
  const lines = new Set(existsSync(file) ? readFileSync(file, "latin1").split(/\r?\n/) : []);
  if ([...lines].some((line) => Number.parseInt(line, 10) > FORMAT)) {
    throw new VyreError("newer_format", `${file} was written by a newer Vyre. Update Vyre`);
  }
  return (id) => lines.has(`${FORMAT} ${digestOf(id)}`);
}
