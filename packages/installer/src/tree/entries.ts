import { lstatSync, readdirSync, type Stats } from "node:fs";
import { join } from "node:path";
import { eachFile, syncPath } from "../home/disk.js";

/** One thing in a folder. `path` is relative, with `/`. */
export interface TreeEntry {
  path: string;
  stats: Stats;
}

/**
 * Everything under a folder in one fixed order, each folder before its contents. No link is followed.
 * It is synchronous because that is several times faster, and it runs before each start of a module.
 */
export function* walk(root: string, wanted?: (path: string) => boolean, parent = ""): Generator<TreeEntry> {
  for (const name of readdirSync(join(root, parent)).sort()) {
    const path = parent ? `${parent}/${name}` : name;
    if (wanted && !wanted(path)) continue;
    const stats = lstatSync(`${root}/${path}`);
    yield { path, stats };
    if (stats.isDirectory()) yield* walk(root, wanted, path);
  }
}

/** Returns once a folder and all in it would survive a power cut. */
export async function syncTree(root: string): Promise<void> {
  const entries = [...walk(root)].filter(({ stats }) => !stats.isSymbolicLink());
  await eachFile([root, ...entries.map(({ path }) => join(root, path))], syncPath);
}
