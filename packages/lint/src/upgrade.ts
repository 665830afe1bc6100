import type { Finding } from "@vyre/manifest/core";
import { pathOf } from "./check.js";

/** What `upgradeModule` did, or would do. */
export interface UpgradeResult {
  /** Whether the folder, as it is now on disk, passes `checkModule`. */
  ok: boolean;
  /** Each rewrite, a line each. */
  changes: string[];
  /** What is left to the author, a line each. */
  todo: string[];
  /** The rewrites as a unified diff. It holds the author's text as it is, so make it visible before printing it. */
  diff: string;
  /** The findings of the folder as it is now on disk: after the rewrites, or without them in a dry run. */
  findings: Finding[];
}

/**
 * Rewrites `apiVersion`, string tool entries and `ctx.memory.teach` into their current forms, then checks the module.
 * Formatting, comments and encoding are kept, and a second run changes nothing.
 */
export async function upgradeModule(folder: string | URL, { dryRun = false } = {}): Promise<UpgradeResult> {
  const { upgrade } = await import("./upgrade/run.js");
  return upgrade(pathOf(folder), dryRun);
}
