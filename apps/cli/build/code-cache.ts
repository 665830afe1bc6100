import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

const RUN_AND_CACHE = `
  const [path] = process.argv.slice(1);
  const script = require("./bin/precompiled.js")(path);
  process.on("exit", () => require("node:fs").writeFileSync(path + ".cache", script.createCachedData()));`;

/** Caches a script after a real run, so that the functions which V8 compiles lazily are in the cache too. */
export function writeCodeCache(path: string, words: string[]): void {
  execFileSync(process.execPath, ["--input-type=commonjs", "-e", RUN_AND_CACHE, resolve(path), ...words]);
}
