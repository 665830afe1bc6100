import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { expect, onTestFinished } from "vitest";
import { type OpenOptions, openDatabase } from "./index.js";

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "vyre-store é-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A database that is closed after the test. */
export function open(path = ":memory:", options?: OpenOptions) {
  const db = openDatabase(path, options);
  onTestFinished(() => db[Symbol.dispose]());
  return db;
}

export const refusal = (code: string, words = "") =>
  expect.objectContaining({ code, message: expect.stringContaining(words) });

/** Bundles the store into one file, as a program would ship it. The .wasm is not copied. */
export async function bundleStore(outDir: string, format: "cjs" | "esm"): Promise<string> {
  const source = (path: string) => fileURLToPath(new URL(path, import.meta.url));
  const js = format === "cjs" ? ".cjs" : ".mjs";
  const banner = 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';
  await build({
    entry: { store: source("index.ts") },
    outDir,
    outExtension: () => ({ js }),
    format,
    target: "node20",
    noExternal: [/@vyre|sqlite/],
    shims: true,
    banner: format === "esm" ? { js: banner } : {},
    esbuildOptions: (options) => {
      options.alias = { "@vyre/contract": source("../../contract/src/index.ts") };
    },
    config: false,
    silent: true,
  });
  return join(outDir, `store${js}`);
}
