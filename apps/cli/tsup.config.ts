import { defineConfig } from "tsup";
import { library } from "../../tsup.base.js";
import { notices } from "./build/notices.js";
import { copyShippedFiles } from "./build/shipped-files.js";
import own from "./package.json" with { type: "json" };

/** Bundled CommonJS expects a `require`. */
const banner = `import { createRequire as vyreRequire } from "node:module"; const require = vyreRequire(import.meta.url);`;

export default defineConfig({
  ...library,
  entry: { main: "src/main.ts" },
  noExternal: [/./],
  // The root's paths lead to each package's source, which splits into finer chunks than its build would.
  tsconfig: "../../tsconfig.json",
  shims: true,
  define: { VYRE_VERSION: JSON.stringify(own.version) },
  banner: { js: banner },
  esbuildPlugins: [notices("dist/THIRD-PARTY-NOTICES.txt")],
  onSuccess: async () => copyShippedFiles("dist"),
});
