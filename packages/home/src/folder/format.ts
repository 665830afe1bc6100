import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Database, toFailure, VyreError } from "@vyre/contract";
import { errnoOf } from "./address.js";

/** The format of the homes that this version writes. */
export const HOME_FORMAT = 1;
const FILE = "home.json";
const STICKY = 0o1000;

function formatOf(home: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(join(home, FILE)))).format;
  } catch {
    return undefined;
  }
}

/** Makes the home, private to this user. One that a newer Vyre wrote is refused before anything in it is touched. */
export function prepareHome(home: string): void {
  const format = formatOf(home);
  if (typeof format === "number" && format > HOME_FORMAT) {
    throw new VyreError("newer_format", `${home} was written by a newer Vyre (format ${format}). Update Vyre`);
  }
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const { uid, mode } = statSync(home);
  if (uid !== process.getuid?.() || mode & STICKY) {
    throw new VyreError("denied", `${home} is shared, or belongs to another user. Choose a folder of your own`);
  }
  if (mode & 0o077) chmodSync(home, 0o700);
}

/** Marks a new home with its format, and refuses one whose mark cannot be read. */
export function checkFormat(home: string): void {
  const file = join(home, FILE);
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, `${JSON.stringify({ format: HOME_FORMAT })}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  if (formatOf(home) === HOME_FORMAT) return;
  throw new VyreError("damaged", `${file} does not give the home's format. Put it back, or restore a backup`);
}

/** SQLite takes a lost or emptied file for a new one. The lock file is written after both, so it shows that they were there. */
export function checkDatabases(home: string): void {
  const [state, activity] = [join(home, "state.db"), join(home, "activity.db")];
  const isThere = (file: string): boolean => Boolean(statSync(file, { throwIfNoEntry: false })?.size);
  const lost = (file: string, last: string) =>
    new VyreError(
      "damaged",
      `${file} is missing or empty, though this home has been used. Put it back, restore a backup, or ${last}`,
    );
  if (!existsSync(join(home, "modules.lock.json"))) return;
  if (!isThere(state)) throw lost(state, "move the home away to start afresh");
  const waiver = `${activity}.lost`;
  if (!isThere(activity) && !existsSync(waiver)) {
    throw lost(activity, `create the file ${waiver} to go on without its events, memory and logs`);
  }
  rmSync(waiver, { force: true });
}

/** Words the system's own errors. Any other is given back as it is. */
export function explain(cause: unknown, place: string): unknown {
  if (["ENOSPC", "EDQUOT"].includes(errnoOf(cause))) {
    return new VyreError("disk_full", `no space is left for ${place}. Free some and try again`, { cause });
  }
  if (!/^E[A-Z]+$/.test(errnoOf(cause))) return cause;
  return new VyreError("disk_error", `${place} cannot be used (${toFailure(cause).message}). Check that path`, {
    cause,
  });
}

/** What SQLite's own check finds wrong with a database, if anything. */
export function damageIn(db: Database): string | undefined {
  const verdict = String(db.prepare("PRAGMA quick_check(1)").get()?.quick_check);
  return verdict === "ok" ? undefined : verdict;
}
