import { closeSync, fsyncSync, openSync, realpathSync, rmdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { VyreError } from "@vyre/contract";

/** One name for a file however it is reached, since its lock and its log are found by name. */
export function canonicalPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    const parent = dirname(absolute);
    return parent === absolute ? absolute : join(canonicalPath(parent), basename(absolute));
  }
}

/** The library's lock is a folder beside the file, and it outlives a killed process. */
export function removeLock(path: string): void {
  try {
    rmdirSync(`${path}.lock`);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ENOENT") return;
    throw new VyreError("locked", `the old lock ${path}.lock cannot be removed. Remove it by hand`, { cause });
  }
}

/** Flushes a file, or a folder's list of names, to the disk. */
export function syncPath(path: string): void {
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Makes a new file's name survive a power cut, on the file systems that can sync a folder. */
export function syncFolderOf(path: string): void {
  try {
    syncPath(dirname(path));
  } catch {
    // The rest order it with the file's own sync.
  }
}
