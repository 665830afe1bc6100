import type { SendStep } from "@vyre/contract";
import { pathOf } from "./check.js";
import type { UpgradeResult } from "./upgrade/run.js";

/**
 * Rewrites `apiVersion`, string tool entries and `ctx.memory.teach` into their current forms, then checks the module.
 * It writes each of `plans`, by tool, as the `sends` of a tool that has none. Formatting, comments and encoding are kept, and a second run changes nothing.
 */
export async function upgradeModule(
  folder: string | URL,
  { dryRun = false, plans = {} }: { dryRun?: boolean; plans?: Record<string, SendStep[]> } = {},
): Promise<UpgradeResult> {
  const { upgrade } = await import("./upgrade/run.js");
  return upgrade(pathOf(folder), dryRun, plans);
}
