import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { basename, join } from "node:path";
import { isReplaced } from "./contents.js";

/** Where a backup is put together or unpacked. What is found there at a start was never finished. */
const scratchFolder = (home: string): string => join(home, "backup.tmp");

/** A new folder on the home's disk, which the next `finishRestore` removes. */
export function newScratch(home: string): string {
  mkdirSync(scratchFolder(home), { recursive: true, mode: 0o700 });
  return mkdtempSync(join(scratchFolder(home), "copy-"));
}

/** In an unpacked backup: the name of the folder, under `replaced`, that takes the home's old contents. */
export const ASIDE_FILE = "aside";

// The unpacked backup's own name says how far the swap has come, so the next start can finish one that was cut short.
const CLEARING = "restore.clearing";
const FILLING = "restore.filling";

export function sync(path: string): void {
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function moveContents(from: string, to: string): void {
  for (const name of readdirSync(from).filter(isReplaced)) renameSync(join(from, name), join(to, name));
  for (const folder of [to, from]) sync(folder);
}

/** The one step that decides a restore. Until it, the home is as it was. */
export function beginRestore(home: string, unpacked: string): void {
  renameSync(unpacked, join(home, CLEARING));
  sync(home);
}

/** Finishes a restore that has begun, if any. Only the home's owner calls it, with the databases closed. */
export function finishRestore(home: string): void {
  const [clearing, filling] = [join(home, CLEARING), join(home, FILLING)];
  if (existsSync(clearing)) {
    const aside = join(home, "replaced", basename(readFileSync(join(clearing, ASIDE_FILE), "utf8")));
    mkdirSync(aside, { recursive: true, mode: 0o700 });
    moveContents(home, aside);
    renameSync(clearing, filling);
    sync(home);
  }
  if (existsSync(filling)) moveContents(filling, home);
  for (const spent of [filling, scratchFolder(home)]) rmSync(spent, { recursive: true, force: true });
}
