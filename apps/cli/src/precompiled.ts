import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";

/**
 * Runs a bundled CommonJS file, with V8's compiled form from `<path>.cache` when the build left one.
 * Compiling is most of a check's time, and Node 20 has no cache for ES modules.
 * V8 refuses a cache from another Node version, and then compiles as usual.
 */
export function loadPrecompiled<Exports>(path: string): { exports: Exports; script: Script } {
  const cachedData = existsSync(`${path}.cache`) ? readFileSync(`${path}.cache`) : undefined;
  const source = `(function (module, require) {${readFileSync(path, "utf8")}\n})`;
  const script = new Script(source, { filename: path, cachedData });
  const module = { exports: {} as Exports };
  script.runInThisContext()(module, createRequire(path));
  return { exports: module.exports, script };
}
