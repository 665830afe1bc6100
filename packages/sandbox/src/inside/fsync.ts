import fs from "node:fs";
import { join } from "node:path";

const REMEMBERED_FILES = 1024;

const inodeAt = (path: string) => fs.lstatSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** Searches breadth first, since databases sit at the top. */
function findInode(root: string, inode: bigint): string | undefined {
  if (inodeAt(root) === inode) return "";
  const folders = [""];
  for (const folder of folders) {
    for (const entry of fs.readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (inodeAt(join(root, path)) === inode) return path;
      if (entry.isDirectory()) folders.push(path);
    }
  }
  return undefined;
}

/**
 * Node's permission model denies `fsync`, and SQLite cannot commit without it. A sync flushes the file whoever asks,
 * so the host does it for us, given the file's path inside the writable folder.
 */
export function patchFsync(root: string, askHost: (path: string) => void): void {
  const paths = new Map<bigint, string>();
  const fsyncSync = (descriptor: number): void => {
    const { ino } = fs.fstatSync(descriptor, { bigint: true });
    const known = paths.get(ino);
    const path = known !== undefined && inodeAt(join(root, known)) === ino ? known : findInode(root, ino);
    // Deleted, or read-only to us: there is nothing of ours to keep.
    if (path === undefined) return;
    if (paths.size >= REMEMBERED_FILES) paths.clear();
    paths.set(ino, path);
    askHost(path);
  };
  const fsync = (descriptor: number, done: (error: unknown) => void): void => {
    try {
      fsyncSync(descriptor);
      process.nextTick(done, null);
    } catch (error) {
      process.nextTick(done, error);
    }
  };
  Object.assign(fs, { fsyncSync, fdatasyncSync: fsyncSync, fsync, fdatasync: fsync });
}
