import { constants } from "node:fs";
import { type FileHandle, lstat, open, opendir } from "node:fs/promises";
import { isRecord, VyreError } from "@vyre/contract";
import { isWithin } from "../walls/runtime.js";
import { HAS_PROC } from "./process.js";

// The child can swap any name in its folder for a link at any moment. So Linux opens each name relative to its
// already open parent, and macOS is told to refuse a link anywhere in the path.
const O_NOFOLLOW_ANY = 0x20000000;
const NO_LINKS = process.platform === "darwin" ? O_NOFOLLOW_ANY : constants.O_NOFOLLOW;
const FLAGS = constants.O_RDONLY | constants.O_NONBLOCK | NO_LINKS;

const LEAST_FILE_BYTES = 4096;
const DEEPEST_FOLDER = 64;
const VANISHED = new Set(["ENOENT", "ENOTDIR", "ELOOP"]);

const pathThrough = (handle: FileHandle, path: string): string => (HAS_PROC ? `/proc/self/fd/${handle.fd}` : path);

async function withOpen<T>(path: string | Buffer, flags: number, use: (handle: FileHandle) => Promise<T>): Promise<T> {
  const handle = await open(path, flags);
  try {
    return await use(handle);
  } finally {
    await handle.close();
  }
}

function useBelow(path: string, [name, ...rest]: string[], use: (file: FileHandle) => Promise<void>): Promise<void> {
  if (name === undefined) return withOpen(path, FLAGS, use);
  return withOpen(path, FLAGS | constants.O_DIRECTORY, (up) => useBelow(`${pathThrough(up, path)}/${name}`, rest, use));
}

/** Carries out a child's `FileRequest`, provided that the file is inside one of `roots` and no link leads to it. */
export async function serveFile(roots: string[], request: unknown): Promise<void> {
  const { path, mode, times } = isRecord(request) ? request : {};
  const root = typeof path === "string" && roots.find((folder) => isWithin(folder, path));
  const names = root
    ? path
        .slice(root.length)
        .split("/", DEEPEST_FOLDER + 2)
        .filter(Boolean)
    : undefined;
  if (!names || names.length > DEEPEST_FOLDER + 1 || names.includes("..")) {
    throw new VyreError("denied", "only a file inside a writable folder can be changed");
  }
  const use = (file: FileHandle): Promise<void> => {
    // Never the set-user-id bit, or the like.
    if (typeof mode === "number") return file.chmod(mode & 0o777);
    return Array.isArray(times) ? file.utimes(Number(times[0]), Number(times[1])) : file.sync();
  };
  // The root and its parents are the host's own, so the first name needs no open parent.
  const [first = "", ...rest] = names;
  await useBelow(`${root}/${first}`, rest, use).catch(({ code }: NodeJS.ErrnoException) => {
    throw new VyreError("failed", `the host could not change the file (${code})`);
  });
}

function zeroIfVanished(error: NodeJS.ErrnoException): number {
  if (VANISHED.has(error.code ?? "")) return 0;
  throw error;
}

async function entryBytes(path: Buffer, room: number, depth: number): Promise<number> {
  const entry = await lstat(path);
  if (!entry.isDirectory()) return Math.max(entry.size, LEAST_FILE_BYTES);
  if (depth === DEEPEST_FOLDER) throw new VyreError("limit", `folders nest past the limit of ${DEEPEST_FOLDER}`);
  return LEAST_FILE_BYTES + (await bytesBelow(path, room, depth + 1));
}

function bytesBelow(path: string | Buffer, room: number, depth: number): Promise<number> {
  return withOpen(path, FLAGS | constants.O_DIRECTORY, async (handle) => {
    const folder = pathThrough(handle, path.toString());
    let total = 0;
    // Names are kept as bytes: one that is not UTF-8 would otherwise go uncounted.
    for await (const { name } of await opendir(folder, { encoding: "latin1", bufferSize: 256 })) {
      const entry = Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]);
      total += await entryBytes(entry, room - total, depth).catch(zeroIfVanished);
      if (total > room) break;
    }
    return total;
  });
}

/** The size of a folder, counted only until it passes `limit`. Rejects when a part of it cannot be measured. */
export function folderBytes(root: string, limit: number): Promise<number> {
  return bytesBelow(root, limit, 0).catch(zeroIfVanished);
}
