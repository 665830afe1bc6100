import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A temporary folder of these files. An object is written as JSON. */
export function folderOf(files: Record<string, string | object>): string {
  const dir = mkdtempSync(join(tmpdir(), "tablette-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), typeof content === "string" ? content : JSON.stringify(content, null, 2));
  }
  return dir;
}

export const packageJson = (id = "bakery", metadata: object = {}) => ({
  name: `@tablette/module-${id}`,
  version: "0.1.0",
  type: "module",
  exports: "./dist/index.js",
  studioModule: { id, entry: "./dist/index.js", export: "descriptor", ...metadata },
  peerDependencies: { "@tablette/module-sdk": "^0.1.0" },
});
