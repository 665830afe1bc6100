import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { isRecord, LIMITS, VyreError, visible } from "@vyre/contract";
import type { FolderLimits } from "../installer-type.js";
import { walk } from "../tree/entries.js";
import { createTally } from "./refusals.js";

const NEEDED = ["dependencies", "optionalDependencies", "peerDependencies"];

export const isWithin = (root: string, path: string): boolean => path === root || path.startsWith(root + sep);

function listedIn(folder: string, keys: string[]): string[] {
  try {
    const file = join(folder, "package.json");
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > LIMITS.manifestBytes) return [];
    const json = JSON.parse(readFileSync(file, "utf8").trimStart());
    return keys.flatMap((key) => (isRecord(json[key]) ? Object.keys(json[key]) : []));
  } catch {
    // With no package.json to read, it lists nothing.
    return [];
  }
}

/**
 * Tells which paths under an author's `node_modules` the module ships. With `devDependencies` most of it is tooling, so
 * only the `dependencies` go, and theirs, found as Node finds them. Without any, all of it goes.
 */
export function shippedPackages(root: string): (absolute: string) => boolean {
  if (listedIn(root, ["devDependencies"]).length === 0) return () => true;
  const whole = new Set<string>();
  const onTheWay = new Set<string>();

  function keep(path: string): void {
    whole.add(path);
    for (let at = dirname(path); isWithin(root, at) && at !== root; at = dirname(at)) onTheWay.add(at);
  }

  function find(name: string, from: string): string | undefined {
    if (!isWithin(root, from) || from === dirname(from)) return undefined;
    const path = join(from, "node_modules", name);
    return existsSync(path) ? path : find(name, dirname(from));
  }

  // A Set visits what is added during the loop.
  const packages = new Set([root]);
  for (const folder of packages) {
    for (const path of listedIn(folder, NEEDED).flatMap((name) => find(name, folder) ?? [])) {
      const real = realpathSync.native(path);
      if (real === root || !isWithin(root, real)) continue;
      keep(path);
      keep(real);
      packages.add(real);
    }
  }

  const isKept = (path: string): boolean => path !== root && (whole.has(path) || isKept(dirname(path)));
  return (path) => onTheWay.has(path) || isKept(path);
}

/** Whether a package lists a dependency that is not in its folder. */
export const lacksDependencies = (root: string): boolean =>
  listedIn(root, ["dependencies"]).some((name) => !existsSync(join(root, "node_modules", name)));

/** @throws `limit` when a tree that npm wrote is too large. */
export function refuseOversize(root: string, limits: FolderLimits): void {
  const count = createTally(limits);
  for (const { stats } of walk(root)) count(stats.isDirectory() ? "folder" : "file", stats.size);
}

/**
 * Refuses a package that is a native addon or depends on one directly. One further down, or optional, often has a
 * fallback in JavaScript, so it is left to fail when it is loaded.
 */
export function refuseAddons(root: string): void {
  const optional = listedIn(root, ["optionalDependencies"]);
  const needed = listedIn(root, ["dependencies"]).filter((name) => !optional.includes(name));
  const addon = existsSync(join(root, "binding.gyp"))
    ? "its own"
    : needed.find((name) => existsSync(join(root, "node_modules", name, "binding.gyp")));
  if (addon)
    throw new VyreError("unsupported", `it needs a native addon (${visible(addon)}), which cannot run behind the wall`);
}
