import { toFailure } from "@vyre/contract";
import type { UpgradeResult } from "@vyre/lint";
import { readManifest, toolEntries } from "@vyre/manifest";
import { pathOf } from "./files.js";

/** The plans that a module's examples predict without doubt. With no wall its code is not run, and none is learned. */
async function learnPlans(dir: string) {
  const { manifest } = readManifest(dir, { lenient: true });
  if (!manifest || !toolEntries(manifest).some(({ outward, sends }) => outward && !sends)) return {};
  const { conform } = await import("@vyre/testing");
  const { tools, findings } = await conform(dir, { install: true }).catch((thrown) => {
    if (toFailure(thrown).code === "no_wall") return { tools: [], findings: [] };
    throw thrown;
  });
  const isDoubted = (name: string): boolean =>
    findings.some(({ code, message }) => code === "unpredicted-write" && message.includes(` ${name} `));
  return Object.fromEntries(tools.flatMap(({ name, sends }) => (sends && !isDoubted(name) ? [[name, sends]] : [])));
}

/** `vyre module upgrade`: rewrites deprecated forms, and writes each learned send plan into the manifest. */
export async function upgradeWithPlans(folder: string | URL, { dryRun = false } = {}): Promise<UpgradeResult> {
  const dir = pathOf(folder);
  const [{ upgradeModule }, plans] = await Promise.all([import("@vyre/lint"), learnPlans(dir)]);
  return upgradeModule(dir, { dryRun, plans });
}
