import { readFileSync } from "node:fs";

/** The files that `@vyre/module-sdk/testing`, `/conform` and `/manifest` stand for in an author's tests. */
export type Entries = Record<"testing" | "conform" | "manifest", URL | string>;

const inDist = (path: string): URL => new URL(path, new URL("../dist/", import.meta.url));

export const ownEntries = (): Entries => ({
  testing: inDist("testing.js"),
  conform: inDist("conform.js"),
  manifest: inDist("manifest.js"),
});

/** A file that every new module gets as it is. */
export const scaffoldFile = (name: "AGENTS.md" | "vyre.d.ts"): string =>
  readFileSync(inDist(`scaffold/${name}`), "utf8");
