import { rmSync } from "node:fs";
import type { Options } from "tsup";
import { library } from "../../tsup.base.js";
import { writeCodeCache } from "./build/code-cache.js";
import { notices } from "./build/notices.js";
import { copyShippedFiles } from "./build/shipped-files.js";
import own from "./package.json" with { type: "json" };

// The two builds run at once, so neither may empty the folder.
rmSync("dist", { recursive: true, force: true });

const bundled = {
  ...library,
  clean: false,
  noExternal: [/./],
  // The root's paths lead to each package's source, which splits into finer chunks than its build would.
  tsconfig: "../../tsconfig.json",
} satisfies Options;

const cli: Options = {
  ...bundled,
  entry: {
    main: "src/main.ts",
    daemon: "src/daemon-main.ts",
    // What an author's tests import under `vyre module test`, in a folder with no node_modules.
    testing: "src/sdk/testing.ts",
    conform: "src/sdk/conform.ts",
    manifest: "src/sdk/manifest.ts",
  },
  define: { VYRE_VERSION: JSON.stringify(own.version) },
  // Bundled CommonJS expects `__dirname` and `require`.
  shims: true,
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  esbuildPlugins: [notices("dist/THIRD-PARTY-NOTICES.txt")],
  onSuccess: async () => copyShippedFiles("dist"),
};

const check: Options = {
  ...bundled,
  entry: { check: "src/check-main.ts" },
  // Its packages are in the bundle above too, so the notices cover them.
  format: "cjs",
  minify: true,
  // A check never reaches the daemon.
  noExternal: [/^[^.]/],
  external: [/daemon-client/],
  onSuccess: async () => writeCodeCache("dist/check.cjs", ["module", "check", "../../examples/modules/bakery"]),
};

export default [cli, check];
