import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname } from "node:path";

const SYSTEM_LIBRARIES = [
  "/lib",
  "/lib64",
  "/usr/lib",
  "/usr/lib64",
  "/etc/ld.so.cache",
  // Distributions keep parts of their Node here.
  "/usr/share/nodejs",
  "/usr/share/icu",
];

/** Whether `path` is `folder` or lies inside it. */
export const isWithin = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);

/** Drops each path that another one already covers. */
export function outermost(paths: string[]): string[] {
  const unique = [...new Set(paths)];
  return unique.filter((path) => !unique.some((other) => other !== path && isWithin(other, path)));
}

/** Nix, Guix, snap and Homebrew reach a library through links that run all over their package stores. */
export function packageStores(node: string): string[] {
  const store = /^\/(?:nix\/store|gnu\/store|snap)(?=\/)/.exec(node)?.[0];
  if (store) return [store];
  const brew = /^(.*)\/Cellar\//.exec(node)?.[1];
  return brew ? [`${brew}/Cellar`, `${brew}/opt`, `${brew}/lib`] : [];
}

/** The loader asks for a library by a link beside it, so its folder is needed. Never one that holds the home. */
export function libraryPaths(maps: string, home: string): string[] {
  const libraries = maps.match(/(?<= )\/.*\.so(?:\.\d+)*$/gm) ?? [];
  return [...new Set(libraries)].map((file) => (isWithin(dirname(file), home) ? file : dirname(file)));
}

/** What this very Node needs in order to start on Linux, however it was installed. */
export function runtimePaths(node: string): string[] {
  const loaded = libraryPaths(readFileSync("/proc/self/maps", "utf8"), homedir());
  return outermost([...SYSTEM_LIBRARIES, ...packageStores(node), ...loaded, node]).filter((path) => existsSync(path));
}
