import { cpSync } from "node:fs";
import { basename, join } from "node:path";

const ROOT = "../..";
const inBuild = (name: string, ...files: string[]) => files.map((file) => join(ROOT, "packages", name, "dist", file));

/** What the bundled packages read at run time. Each looks for its files in the `dist` that it runs from. */
const SHIPPED = [
  ...inBuild("host", "runner", "runner/node-sqlite3-wasm.wasm"),
  ...inBuild("sandbox", "launcher.cjs"),
  ...inBuild("mcp-driver", "server-preload.cjs"),
  ...inBuild("module-sdk", "scaffold"),
  ...inBuild("tablette-vyre", "esbuild.wasm", "tablette-bundler.js", "tablette-inspector.js", "tablette-runtime.js"),
  join(ROOT, "examples/modules/bakery"),
];

/** Copies the files that cannot be bundled. */
export function copyShippedFiles(dist: string): void {
  const filter = (path: string) => basename(path) !== "node_modules";
  for (const path of SHIPPED) cpSync(path, join(dist, basename(path)), { recursive: true, filter });
  cpSync(join(ROOT, "apps/deck/dist"), join(dist, "deck"), { recursive: true });
}
