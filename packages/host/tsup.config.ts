import { copyFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Options } from "tsup";
import { library } from "../../tsup.base.js";

const fromStore = createRequire(new URL("../store/package.json", import.meta.url));
const WASM = "node-sqlite3-wasm.wasm";

/** What runs inside the sandbox: one script, and SQLite's WebAssembly beside it. */
const runner: Options = {
  ...library,
  entry: ["src/runner.ts"],
  outDir: "dist/runner",
  format: "cjs",
  noExternal: [/./],
  onSuccess: () => copyFile(fromStore.resolve(`node-sqlite3-wasm/dist/${WASM}`), `dist/runner/${WASM}`),
};

export default [{ ...library, clean: ["!runner/**"] }, runner];
