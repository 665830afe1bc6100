import fs from "node:fs";
import { join } from "node:path";
import { callbackify } from "node:util";
import type { FileRequest } from "../channel/frames.js";

type AskHost = (request: FileRequest) => void;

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
 * so the host does it for us, given the file's path.
 */
export function patchFsync(root: string, askHost: AskHost): void {
  const paths = new Map<bigint, string>();
  const fsyncSync = (descriptor: number): void => {
    const { ino } = fs.fstatSync(descriptor, { bigint: true });
    const known = paths.get(ino);
    const path = known !== undefined && inodeAt(join(root, known)) === ino ? known : findInode(root, ino);
    // Deleted, or read-only to us: there is nothing of ours to keep.
    if (path === undefined) return;
    if (paths.size >= REMEMBERED_FILES) paths.clear();
    paths.set(ino, path);
    askHost({ path: join(root, path) });
  };
  const fsync = callbackify(async (descriptor: number) => fsyncSync(descriptor));
  Object.assign(fs, { fsyncSync, fdatasyncSync: fsyncSync, fsync, fdatasync: fsync });
}

const seconds = (time: fs.TimeLike): number => (time instanceof Date ? time.getTime() / 1000 : Number(time));

/**
 * Landlock cannot keep `chmod` and `utimes` to a folder, so behind it they fail, and the host does them instead.
 * Without this, a program that saves a private file by renaming a new one over it would leave it open to all.
 */
export function patchAttributes(askHost: AskHost): void {
  function patch<Values extends unknown[]>(
    name: "chmod" | "utimes",
    change: (...values: Values) => Partial<FileRequest>,
  ) {
    const original = fs[`${name}Sync`] as (path: fs.PathLike, ...values: unknown[]) => void;
    const blocking = (path: fs.PathLike, ...values: Values): void => {
      try {
        original(path, ...values);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSYS") throw error;
        askHost({ path: fs.realpathSync.native(path), ...change(...values) });
      }
    };
    const promised = async (path: fs.PathLike, ...values: Values) => blocking(path, ...values);
    Object.assign(fs, { [`${name}Sync`]: blocking, [name]: callbackify(promised as () => Promise<void>) });
    Object.assign(fs.promises, { [name]: promised });
  }
  patch("chmod", (mode: fs.Mode) => ({ mode: typeof mode === "string" ? Number.parseInt(mode, 8) : mode }));
  patch("utimes", (accessed: fs.TimeLike, changed: fs.TimeLike) => ({ times: [seconds(accessed), seconds(changed)] }));
}
