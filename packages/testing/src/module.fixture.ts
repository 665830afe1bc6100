import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that goes when the test ends. */
export function temporaryFolder(): string {
  const root = mkdtempSync(join(tmpdir(), "vyre-testing-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return root;
}

/**
 * Writes a module named bakery that declares `bakery.go`. `body` is its start, from line 3, where `go(run, more)`
 * registers that tool with one example.
 */
export function writeModule(body: string, manifest: object = {}, folder = "bakery"): string {
  const dir = join(temporaryFolder(), folder);
  mkdirSync(dir);
  const base = {
    name: "bakery",
    version: "0.1.0",
    vyre: "1",
    description: "Bakes.",
    does: { tools: [{ name: "bakery.go" }] },
  };
  writeFileSync(join(dir, "module.json"), JSON.stringify({ ...base, ...manifest }));
  const go =
    'const go = (run, more) => ctx.tool("bakery.go", { description: "Go", examples: [{ input: {} }], run, ...more });';
  writeFileSync(join(dir, "index.js"), `export default { async start(ctx) {\n${go}\n${body}\n} };\n`);
  return dir;
}
