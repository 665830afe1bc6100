import { copyFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Options } from "tsup";
import { library } from "../../tsup.base.js";

const fromStore = createRequire(new URL("../store/package.json", import.meta.url));
const WASM = "node-sqlite3-wasm.wasm";

/** What runs inside the sandbox: a script, the part that it loads on demand, and SQLite's WebAssembly beside it. */
const runner: Options = {
  ...library,
  entry: { runner: "src/runner.ts", answer: "src/inside/answer.ts" },
  outDir: "dist/runner",
  format: "cjs",
  esbuildPlugins: [
    {
      // tsup's own splitting would turn the import of a module's entry into a require.
      name: "answer-on-demand",
      setup: (build) =>
        build.onResolve({ filter: /^\.\/answer\.js$/ }, () => ({ path: "./answer.cjs", external: true })),
    },
  ],
  noExternal: [/./],
  onSuccess: () => copyFile(fromStore.resolve(`node-sqlite3-wasm/dist/${WASM}`), `dist/runner/${WASM}`),
};

export default [{ ...library, clean: ["!runner/**"] }, runner];
