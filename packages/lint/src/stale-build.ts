import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { readManifest } from "@vyre/manifest/core";

/** A clone or a copy writes its files in any order, but within about this long. */
const ONE_COPY_MS = 1000;
const NOT_THE_AUTHORS = /^(\.|node_modules$|coverage$)/;
const SOURCE = /(?<!\.d|\.test|\.spec)\.[cm]?tsx?$/;
const BUILT = /(?<!\.test|\.spec)\.[cm]?js$/;

/** The files that the author wrote or built, relative and with `/`. A folder that cannot be read holds none. */
export function ownFiles(dir: string, under = ""): string[] {
  try {
    return readdirSync(join(dir, under), { withFileTypes: true })
      .filter(({ name }) => !NOT_THE_AUTHORS.test(name))
      .flatMap((entry) => (entry.isDirectory() ? ownFiles(dir, `${under}${entry.name}/`) : under + entry.name))
      .sort();
  } catch {
    return [];
  }
}

/** A TypeScript module's build. */
export interface Build {
  /** The built entry file. */
  main: string;
  /** Its tools are installed, so it can be built here. */
  installed: boolean;
  /** A source that has changed since it was built. */
  newer?: string;
}

function hasBuildScript(dir: string): boolean {
  try {
    return typeof JSON.parse(readFileSync(join(dir, "package.json"), "utf8").trim()).scripts?.build === "string";
  } catch {
    return false;
  }
}

/** Tells whether a module's build is stale, by the times of its files. `undefined` when it is not built from TypeScript. */
export function buildOf(dir: string): Build | undefined {
  const files = hasBuildScript(dir) ? ownFiles(dir) : [];
  const sources = files.filter((file) => SOURCE.test(file));
  if (sources.length === 0) return undefined;
  const main = posix.normalize(readManifest(dir).draft?.main ?? "index.js");
  const writtenAt = (file: string) => statSync(join(dir, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // An incremental build rewrites only what changed, which need not be the entry.
  const output = main.includes("/")
    ? files.filter((file) => file.startsWith(main.replace(/\/.*/, "/")) && BUILT.test(file))
    : [main];
  const builtAt = Math.max(0, ...output.map(writtenAt));
  const installed = existsSync(join(dir, "node_modules"));
  return { main, installed, newer: sources.find((file) => writtenAt(file) > builtAt + (installed ? 0 : ONE_COPY_MS)) };
}
