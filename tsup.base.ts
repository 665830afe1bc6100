import type { Options } from "tsup";

/** How every library is built. `tsc` emits the declarations. */
export const library = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  removeNodeProtocol: false,
} satisfies Options;
