import { folderOf, temporaryFolder } from "../installer.fixture.js";
import { walk } from "../tree/entries.js";
import { hashTree } from "../tree/hash.js";
import { obtain } from "./obtain.js";
import { parseSource } from "./source.js";

export const LIMITS = { folderBytes: 10_000, folderFiles: 20 };

export const sample = (more: Record<string, string> = {}): string =>
  folderOf({ "module.json": "{}", "lib/é #.js": "export {};\r\n", ...more });

/** Copies a source as staging does, under small limits. */
export async function copyOf(text: string, limits = LIMITS, home = temporaryFolder()) {
  const { dir, source } = await obtain(await parseSource(text), temporaryFolder(), { home, limits });
  const files = [...walk(dir)].filter(({ stats }) => !stats.isDirectory()).map(({ path }) => path);
  return { dir, source, files, hash: await hashTree(dir) };
}
