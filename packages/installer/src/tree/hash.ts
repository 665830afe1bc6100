import { createHash } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { LIMITS } from "@vyre/contract";
import { ifMissing } from "../home/disk.js";
import { type TreeEntry, walk } from "./entries.js";

const FILES_A_TURN = 100;
/** A file's times move in ticks, so a change this recent could be followed by another that leaves them alone. */
const SETTLED_MS = 20;

/** macOS writes this into any folder that the person looks at. It is never copied in. */
export const isLitter = (path: string): boolean => path === ".DS_Store" || path.endsWith("/.DS_Store");

/** Folders do not count, so that a folder, a tarball and a commit of one module have one hash. */
const entriesOf = (root: string): TreeEntry[] =>
  [...walk(root, (path) => !isLitter(path))].filter(({ stats }) => !stats.isDirectory());

function describe(root: string, { path, stats }: TreeEntry): string[] {
  if (stats.isSymbolicLink()) return ["link", path, readlinkSync(join(root, path))];
  if (!stats.isFile() || stats.size > LIMITS.folderBytes) return ["other", path];
  const bytes = readFileSync(join(root, path));
  return ["file", path, createHash("sha256").update(bytes).digest("hex")];
}

/** SHA-256 over the path and content of every file and link. Times, owners and modes do not count. */
export async function hashTree(root: string, entries = entriesOf(root)): Promise<string> {
  const hash = createHash("sha256");
  for (const [index, entry] of entries.entries()) {
    hash.update(`${JSON.stringify(describe(root, entry))}\n`);
    if (index % FILES_A_TURN === FILES_A_TURN - 1) await setImmediate();
  }
  return hash.digest("hex");
}

/**
 * Tells whether a folder still has its hash. After a match it reads the files again only when one's inode or change
 * time has moved, which no write can avoid.
 */
export function treeCheck(root: string, hash: string): () => Promise<boolean> {
  let matched: string | undefined;

  async function check(): Promise<boolean> {
    const settledBefore = Date.now() - SETTLED_MS;
    const entries = entriesOf(root);
    const stamps = entries.map(({ path, stats }) => `${path}\0${stats.ino} ${stats.size} ${stats.ctimeMs}`);
    const stamp = createHash("sha256").update(stamps.join("\0")).digest("hex");
    if (stamp === matched) return true;
    if ((await hashTree(root, entries)) !== hash) return false;
    if (entries.every(({ stats }) => stats.ctimeMs < settledBefore)) matched = stamp;
    return true;
  }

  return async () => (await check().catch(ifMissing)) ?? false;
}
