import { copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Options } from "tsup";
import { library } from "../../tsup.base.js";

const wasm = createRequire(import.meta.url).resolve("esbuild-wasm/esbuild.wasm");

/** These run apart from this package: in a thread, in the sandbox, and in an imported module. Each is one whole file. */
const standalone = {
  ...library,
  entry: {
    "tablette-bundler": "src/bundler/main.ts",
    "tablette-inspector": "src/inspector/main.ts",
    "tablette-runtime": "src/runtime/start.ts",
  },
  clean: false,
  splitting: false,
  noExternal: [/./],
  onSuccess: async () => copyFileSync(wasm, "dist/esbuild.wasm"),
} satisfies Options;

// The two builds run at once, so neither may empty the folder.
export default [{ ...library, clean: false }, standalone];
