import { chmod, lstat, mkdir, open, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { VyreError, visible } from "@vyre/contract";

const AT_ONCE = 16;

export const errno = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** For `.catch`: a path that is not there gives `undefined`. */
export function ifMissing(error: unknown): undefined {
  if (errno(error) === "ENOENT" || errno(error) === "ENOTDIR") return undefined;
  throw error;
}

export const exists = async (path: string): Promise<boolean> => Boolean(await lstat(path).catch(ifMissing));

/** Works through files a few at a time. Nothing is still running when it rejects. */
export async function eachFile<Item>(items: readonly Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < items.length; at += AT_ONCE) {
    for (const result of await Promise.allSettled(items.slice(at, at + AT_ONCE).map(work)))
      if (result.status === "rejected") throw result.reason;
  }
}

export async function syncPath(path: string): Promise<void> {
  const handle = await open(path, "r");
  await handle.sync().finally(() => handle.close());
}

/** Renames, and returns once a power cut can no longer take that back. */
export async function move(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true, mode: 0o700 });
  await rename(from, to);
  await Promise.all([dirname(from), dirname(to), dirname(dirname(to))].map(syncPath));
}

async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true }))
    if (entry.isDirectory()) await unlock(join(folder, entry.name));
}

/** Removes a folder without following links, even one whose module took the permissions off. */
export async function removeTree(path: string): Promise<void> {
  const remove = () => rm(path, { recursive: true, force: true });
  await remove().catch(async (error) => {
    if (errno(error) !== "EACCES") throw error;
    await unlock(path);
    await remove();
  });
}

/** Gives a failure of the file system a code and a fix. Any other error passes through. */
export function explainDisk(cause: unknown): never {
  if (!(cause instanceof Error && "syscall" in cause)) throw cause;
  if (errno(cause) === "ENOSPC" || errno(cause) === "EDQUOT")
    throw new VyreError("disk_full", "no space is left in Vyre's home. Free some and try again", { cause });
  throw new VyreError("disk_error", `${visible(cause.message)}. Check that path and its permissions`, { cause });
}
