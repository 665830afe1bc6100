import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type * as Checker from "../src/checker.js";
import { loadPrecompiled } from "../src/precompiled.js";

/** Caches the checker after a real check, so that the functions which V8 compiles lazily are in the cache too. */
export function writeCodeCache(path: string, sample: string): void {
  const { exports, script } = loadPrecompiled<typeof Checker>(resolve(path));
  exports.checkModule(sample);
  writeFileSync(`${path}.cache`, script.createCachedData());
}
