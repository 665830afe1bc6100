import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vitest/config";

/** Resolves `@vyre/<name>[/<entry>]` to its source, so that a test sees an edit without a build. */
const workspaceSource: Plugin = {
  name: "workspace-source",
  enforce: "pre",
  resolveId(id) {
    const [, name, entry = "index"] = /^@vyre\/([\w-]+)(?:\/([\w-]+))?$/.exec(id) ?? [];
    if (!name) return undefined;
    const file = fileURLToPath(new URL(`packages/${name}/src/${entry}.ts`, import.meta.url));
    return existsSync(file) ? file : undefined;
  },
};

export default defineConfig({
  plugins: [workspaceSource],
  test: {
    include: ["**/*.test.{ts,tsx}"],
    exclude: [
      "**/node_modules/**",
      "**/dist/**",
      "**/fixtures/**",
      "**/*.browser.test.ts",
      "checks/{clients,installed,release,servers}/**",
    ],
    // typebox is some hundreds of files, which nearly every test file would otherwise load one by one.
    deps: { optimizer: { ssr: { enabled: true, include: ["typebox", "typebox/schema"] } } },
    globalSetup: [fileURLToPath(new URL("scripts/before-tests.mjs", import.meta.url))],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait on a child process, so three workers keep two cores busy.
    maxWorkers: 3,
  },
});
