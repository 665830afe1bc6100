import { constants } from "node:fs";
import { mkdir, open, realpath, symlink, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { eachFile } from "../home/disk.js";
import type { FolderLimits } from "../installer-type.js";
import { type TreeEntry, walk } from "../tree/entries.js";
import { isLitter } from "../tree/hash.js";
import { isWithin, shippedPackages } from "./packages.js";
import { badSource, createTally, leadsOutside, notPlain } from "./refusals.js";

const IN_PACKAGES = /(^|\/)node_modules(\/|$)/;

/** The file is held to what the listing saw, so one that is swapped or grows meanwhile cannot pass a check. */
async function readListed(root: string, { path, stats }: TreeEntry): Promise<Buffer> {
  const file = await open(join(root, path), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const { ino, size } = await file.stat();
    if (ino === stats.ino && size === stats.size) return await file.readFile();
    throw badSource(`${path} changed while it was being copied`, "Try again");
  } finally {
    await file.close();
  }
}

/** A link is rewritten as the shortest way to its real target, which stays inside wherever the copy is moved. */
async function copyLink(root: string, path: string, to: string): Promise<void> {
  const link = join(root, path);
  const target = await realpath(link).catch(() => undefined);
  if (target && isWithin(root, target)) return symlink(relative(dirname(link), target) || ".", join(to, path));
  // A package that is linked in from elsewhere is left out. The check says so if the module imports it.
  if (!IN_PACKAGES.test(path)) throw leadsOutside(path);
}

/** Copies what a module ships into a new folder: not `.git`, its tooling, or a Vyre home that lies inside it. */
export async function copyFolder(
  from: string,
  to: string,
  limits: FolderLimits,
  home: string,
  leavesOut?: (path: string) => boolean,
): Promise<void> {
  const [root, realHome] = [await realpath(from), await realpath(home)];
  const ships = shippedPackages(root);
  const wanted = (path: string): boolean =>
    basename(path) !== ".git" &&
    !isLitter(path) &&
    join(root, path) !== realHome &&
    (IN_PACKAGES.test(path) ? ships(join(root, path)) : !leavesOut?.(path));

  const count = createTally(limits);
  const entries: TreeEntry[] = [];
  for (const entry of walk(root, wanted)) {
    const { path, stats } = entry;
    if (stats.isDirectory()) count("folder");
    else if (stats.isFile() || stats.isSymbolicLink()) count("file", stats.size);
    else throw notPlain(path);
    entries.push(entry);
  }

  await mkdir(to, { mode: 0o700 });
  for (const { path, stats } of entries) if (stats.isDirectory()) await mkdir(join(to, path));
  const files = entries.filter(({ stats }) => !stats.isDirectory());
  await eachFile(files, async (entry) => {
    if (entry.stats.isSymbolicLink()) return copyLink(root, entry.path, to);
    await writeFile(join(to, entry.path), await readListed(root, entry), { flag: "wx" });
  });
}
