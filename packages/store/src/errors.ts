import { statfsSync } from "node:fs";
import { dirname } from "node:path";
import { VyreError } from "@vyre/contract";

const [BUSY, IOERR, CORRUPT, FULL, CANTOPEN, NOTADB] = [5, 10, 11, 13, 14, 26];

const MEANINGS: Record<number, string> = {
  1: "SQL logic error",
  4: "query aborted",
  5: "database is locked",
  6: "database table is locked",
  7: "out of memory",
  8: "attempt to write a readonly database",
  10: "disk I/O error",
  11: "database disk image is malformed",
  13: "database or disk is full",
  14: "unable to open database file",
  18: "string or blob too big",
  19: "constraint failed",
  20: "datatype mismatch",
  21: "bad parameter or other API misuse",
  25: "column index out of range",
  26: "file is not a database",
};

/** An error shaped like Node's own, for misuse that `node:sqlite` reports the same way. */
export function nodeError(code: string, message: string, kind: new (message: string) => Error = Error): Error {
  return Object.assign(new kind(message), { code });
}

/** The library reports every failed write alike, so ask the file system whether space was the cause. */
function isOutOfSpace(path: string): boolean {
  try {
    const { bavail, bsize, files, ffree } = statfsSync(dirname(path));
    return bavail * bsize < 2 ** 20 || (files > 0 && ffree === 0);
  } catch {
    return false;
  }
}

function fileError(primary: number, message: string, path: string): VyreError | undefined {
  if (primary === CORRUPT || primary === NOTADB) {
    return new VyreError("damaged", `${path} is damaged (${message}). It was left as it is. Restore it from a backup`);
  }
  if (primary === BUSY && message === MEANINGS[BUSY]) {
    const fix = `Close the program that has it open. If none has, remove the folder ${path}.lock`;
    return new VyreError("locked", `${path} is locked. ${fix}`);
  }
  if (primary !== FULL && primary !== IOERR && primary !== CANTOPEN) return undefined;
  if (primary === FULL || isOutOfSpace(path)) {
    return new VyreError("disk_full", `no space is left for ${path}, so the write was undone. Free some and try again`);
  }
  return new VyreError(
    "disk_error",
    `${path} cannot be read or written (${message}). Check that its folder exists and is writable, and the disk`,
  );
}

/** Trouble with the file is a `VyreError`; trouble with the SQL is what `node:sqlite` throws. Both carry `errcode`. */
export function sqliteError(errcode: number, message: string, path: string): Error {
  const primary = errcode & 0xff;
  const error = fileError(primary, message, path) ?? nodeError("ERR_SQLITE_ERROR", message);
  return Object.assign(error, { errcode, errstr: MEANINGS[primary] ?? "unknown error" });
}
