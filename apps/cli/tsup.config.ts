import type { Options } from "tsup";
import { library } from "../../tsup.base.js";
import { notices } from "./build/notices.js";
import { copyShippedFiles } from "./build/shipped-files.js";
import { unusedWeight } from "./build/unused-weight.js";
import own from "./package.json" with { type: "json" };

export default {
  ...library,
  noExternal: [/./],
  // The root's paths lead to each package's source, which splits into finer chunks than its build would.
  tsconfig: "../../tsconfig.json",
  entry: {
    main: "src/main.ts",
    daemon: "src/daemon-main.ts",
    "npm-main": "../../packages/installer/src/npm-main.ts",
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
  esbuildPlugins: [unusedWeight, notices("dist/THIRD-PARTY-NOTICES.txt")],
  onSuccess: async () => copyShippedFiles("dist"),
} satisfies Options;
