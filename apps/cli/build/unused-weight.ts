import { readFile } from "node:fs/promises";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Keeps what a start never uses out of the files that it has to parse. */
export const unusedWeight: Plugin = {
  name: "unused-weight",
  setup(build) {
    // The decoder requires its tables of East Asian encodings only when it meets one.
    build.onLoad({ filter: /multi-byte\.encodings\.json$/ }, async ({ path }) => ({
      contents: await readFile(path),
      loader: "copy",
    }));
    // On Node the MCP SDK loads Ajv as its default validator. We give it the one that it uses elsewhere.
    build.onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ resolveDir }) =>
      build.resolve("./shimsBrowser.mjs", { resolveDir, kind: "import-statement" }),
    );
  },
};
