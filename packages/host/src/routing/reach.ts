import { type Caller, type Failure, type Manifest, VyreError, visible } from "@vyre/contract";
import type { Hold } from "@vyre/gate";
import { keyCommand, sentKeys } from "@vyre/manifest";
import { covers } from "@vyre/outbound";
import type { Vault } from "@vyre/vault";
import type { Invocation } from "../core.js";
import type { Tool } from "../tool.js";

export const noSuchTool = (name: string, why = "List the tools with: vyre tools"): VyreError =>
  new VyreError("no_such_tool", `there is no tool ${visible(String(name).slice(0, 100))}. ${why}`);

/** The code with which a tool's reach turns this kind of caller away, if it does. Asks come after this. */
export function barred({ info: { reach }, builtIn }: Tool, { who }: Caller): string | undefined {
  const asModule = who === "module" || who === "schedule";
  if (asModule && (reach === "modules" || builtIn)) return "not_declared";
  // A tool that a caller can never reach answers as a missing one does.
  if ((reach === "hook") !== (who === "hook") || reach === "modules") return "no_such_tool";
  return reach === "asked" && asModule ? "denied" : undefined;
}

/** Refuses a call that may not reach its tool. The person's say stands in for reach, but only for what they saw. */
export function checkReach(tool: Tool, { caller, proposal, approval, undo }: Invocation): void {
  const { name, outward } = tool.info;
  if (approval && outward !== approval.hold.kind) {
    const { id } = approval.hold;
    throw new VyreError("changed", `${name} no longer acts as ${id} says. Reject it, and have the call made again`);
  }
  if (proposal && !outward) {
    throw new VyreError("bad_input", `${name} is not an outward tool, so there is nothing to approve. Use ctx.call`);
  }
  if (undo !== undefined && outward) {
    throw new VyreError("denied", `${name} now acts outside, so it cannot undo anything. Call it yourself`);
  }
  const code = approval || proposal ? undefined : barred(tool, caller);
  if (code === "no_such_tool") throw noSuchTool(name);
  if (code === "not_declared") throw new VyreError(code, `${name} is for Vyre's own modules. Use another tool`);
  if (code) throw new VyreError(code, `${name} runs only when the person asks, so no module may call it`);
}

/** Refuses an approval before its hold is claimed. */
export function stillWaits({ id }: Hold, { code, message }: Failure): never {
  throw new VyreError(code, `${id} still waits: ${message}`);
}

/** A run that could not use its key would only spend the hold. */
export function requireKey(vault: Vault, hold: Hold, manifest: Manifest | undefined): void {
  const { id, module, plan } = hold;
  const keys = manifest ? sentKeys(manifest) : [];
  if (keys.length === 0) return;
  const { state, problem } = vault.status();
  if (problem) stillWaits(hold, problem);
  if (state === "locked") {
    throw new VyreError("locked", `the vault is locked, so ${id} still waits. Open it with: vyre vault unlock`);
  }
  const stored = vault.list(module);
  const bound = stored.flatMap(({ hosts }) => hosts);
  const hasNoWay = bound.length === 0 && !manifest?.needs?.connections?.length;
  const unkeyed = plan?.steps.flatMap((step) => ("url" in step && !covers(bound, step.url) ? step.url : [])) ?? [];
  const needed = keys
    .filter(({ id, item = id, optional }) => !optional && !stored.some((key) => key.id === item))
    .find(({ hosts = [] }) => hasNoWay || unkeyed.some((url) => covers(hosts, url)));
  if (needed) {
    const fix = `Store it with: ${keyCommand({ name: module }, needed)}`;
    throw new VyreError("no_credential", `${module} has no key for ${needed.id}, so ${id} still waits. ${fix}`);
  }
}
