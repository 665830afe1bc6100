import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { type SourceString, stringsOf } from "./strings.js";

/** One file of a package's own code. */
export interface Source {
  path: string;
  /** Relative to the package, with forward slashes. */
  file: string;
  strings: SourceString[];
}

const CODE = /\.[cm]?[jt]sx?$/;
const TEST = /\.(?:test|spec|fixture)\.[^.]+$/;

export function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Whether a path is a regular file that stays inside the package once links are followed. */
export function isOwnFile(root: string, path: string): boolean {
  return existsSync(path) && statSync(path).isFile() && isInside(root, realpathSync(path));
}

export const relativeFile = (root: string, path: string): string => relative(root, path).replaceAll(sep, "/");

function readSource(root: string, path: string): Source {
  return { path, file: relativeFile(root, path), strings: stringsOf(readFileSync(path, "utf8"), path.endsWith("x")) };
}

/** The entry, and every file of the package that it reaches. */
export function builtSources(root: string, entry: string): Source[] {
  const sources: Source[] = [];
  const paths = new Set([entry]);
  for (const path of paths) {
    const source = readSource(root, path);
    sources.push(source);
    for (const { text, imported } of source.strings) {
      if (!imported || !text.startsWith(".")) continue;
      const candidates = ["", ".js", "/index.js"].map((suffix) => resolve(dirname(path), text + suffix));
      const found = candidates.find((candidate) => CODE.test(candidate) && isOwnFile(root, candidate));
      if (found) paths.add(realpathSync(found));
    }
  }
  return sources;
}

/** The code under `src`, where it is shipped. A build inlines or erases imports that still show here. */
export function writtenSources(root: string, dir = join(root, "src")): Source[] {
  if (!existsSync(dir) || !statSync(dir).isDirectory() || !isInside(root, realpathSync(dir))) return [];
  const entries = readdirSync(dir, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(dir, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : writtenSources(root, path);
    return entry.isFile() && CODE.test(path) && !TEST.test(path) ? [readSource(root, path)] : [];
  });
}
