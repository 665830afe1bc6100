import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A package.json, and the folder that holds it. */
export interface Package {
  dir: string;
  name: string;
  version: string;
  repository?: unknown;
  exports?: Record<string, string | { types: string }>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/** Every package that is published. */
export function packages(root = ROOT): Package[] {
  return ["apps", "packages"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((dir) => existsSync(join(dir, "package.json")))
    .map((dir) => ({ ...JSON.parse(readFileSync(join(dir, "package.json"), "utf8")), dir }));
}

/** The named packages and those of ours that they need at run time, each after its dependencies. */
export function closure(names: string[], all = packages()): Package[] {
  const found = all.filter(({ name }) => names.includes(name));
  return [...new Set(found.flatMap((one) => [...closure(Object.keys(one.dependencies ?? {}), all), one]))];
}

/** Where `npm run pack` writes a package. */
export const tarballOf = ({ name, version }: Package) =>
  join(ROOT, "dist", `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
