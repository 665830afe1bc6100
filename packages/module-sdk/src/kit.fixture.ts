import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT_MODULES = fileURLToPath(new URL("../../../node_modules/", import.meta.url));

/** A busy machine must not fail a start. */
export const timing = { startMs: 30_000 };

/** A folder outside the checkout, with a name that trips up URLs and shells. It goes when the test ends. */
export function awkwardFolder(): string {
  const root = mkdtempSync(join(tmpdir(), "vyre-kit-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return join(root, "pâtisserie #1");
}

/** The compiler's exit code and complaints. */
export function tsc(...args: string[]): [status: number | null, output: string] {
  const { status, stdout, stderr } = spawnSync(join(ROOT_MODULES, ".bin/tsc"), args, { encoding: "utf8" });
  return [status, stdout + stderr];
}
