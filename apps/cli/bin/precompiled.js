const { existsSync, readFileSync } = require("node:fs");
const { Script } = require("node:vm");

/**
 * Runs a bundled CommonJS file, with V8's compiled form from `<path>.cache` when the build left one.
 * V8 refuses a cache from another Node version, and then compiles as usual.
 */
module.exports = function runPrecompiled(path) {
  const cachedData = existsSync(`${path}.cache`) ? readFileSync(`${path}.cache`) : undefined;
  const script = new Script(`(function (require) {${readFileSync(path, "utf8")}\n})`, { filename: path, cachedData });
  script.runInThisContext()(require);
  return script;
};
