import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { isRecord, LIMITS } from "@vyre/contract";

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
