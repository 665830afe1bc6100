import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { type Layer, type Requirement, readBundleFile } from "./formats.js";

/** The path of a bundle file, or the rows of a bundle that is built in. */
export type Bundle = string | readonly { id: string; plugin: string; config?: object; disabled?: boolean }[];

/** The bundle named `terret`. Its floor allows nothing until a profile says otherwise. */
export const BASE_BUNDLE: Bundle = [
  { id: "sessions", plugin: "Sessions" },
  { id: "tools", plugin: "Registry" },
  { id: "allow_list", plugin: "AllowListFloor", config: { patterns: [] } },
  { id: "approvals", plugin: "Approvals" },
];

export function readBundle(name: string, bundle: Bundle): { layer: Layer; requires: Requirement[] } {
  const label = `bundle ${name}`;
  if (typeof bundle === "string") return readBundleFile(bundle, label);
  return { layer: { label, rows: bundle, place: () => label }, requires: [] };
}

function foldersIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

function* packagesAround(start: string): Generator<string> {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    yield folder;
    const modules = join(folder, "node_modules");
    for (const name of foldersIn(modules)) {
      if (name.startsWith("@")) yield* foldersIn(join(modules, name)).map((inner) => join(modules, name, inner));
      else if (!name.startsWith(".")) yield join(modules, name);
    }
    if (folder === dirname(folder)) return;
  }
}

function bundleOf(folder: string): [name: string, file: string] | undefined {
  try {
    const { name, terret } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8").trim());
    if (typeof name !== "string" || typeof terret !== "string") return undefined;
    const root = realpathSync(folder);
    const named = resolve(root, terret);
    // A missing file still counts, so that the profile which names it hears what is missing.
    const file = existsSync(named) ? realpathSync(named) : named;
    const inside = relative(root, file);
    return inside.split(sep)[0] === ".." || isAbsolute(inside) ? undefined : [name, file];
  } catch {
    return undefined;
  }
}

/**
 * Finds the packages that name a bundle file under `"terret"` in their `package.json`: those that hold `from`, and
 * those installed in reach of it. The nearest of a name wins. No bundle file is read and no code runs.
 *
 * @returns The path of each bundle file, by package name.
 */
export function findBundles(from: string = process.cwd()): Record<string, string> {
  const found = [...packagesAround(from)].map(bundleOf).filter((entry) => entry !== undefined);
  return Object.fromEntries(found.reverse());
}
