import type { Caller } from "@vyre/contract";
import type { Proposal } from "@vyre/gate";
import { sentKeys } from "@vyre/manifest";
import { settingsIn } from "@vyre/plans";
import { callerId, scopeOf } from "../caller.js";
import type { Core, Invocation } from "../core.js";
import type { Run } from "../run.js";
import type { Tool } from "../tool.js";

/** Who asked for an act, as a hold records it. */
export function askedBy(caller: Caller, within?: Run): Pick<Proposal, "caller" | "who" | "agent" | "origin"> {
  return {
    caller: callerId(caller),
    who: caller.who,
    ...scopeOf(caller),
    ...(caller.who === "agent" && { agent: caller.name }),
    ...(within && { origin: within.origin }),
  };
}

/** A tool's send plan, with the settings that it uses as they are now. */
export function planOf(
  { services }: Pick<Core, "services">,
  { info, source }: Tool,
  project?: string,
): Proposal["plan"] {
  if (!info.sends) return undefined;
  const keys = settingsIn(info.sends);
  const entries = source?.manifest.settings?.filter(({ key }) => keys.includes(key)) ?? [];
  const values = entries.map((entry) => [entry.key, services.settings.get(entry, { project })]);
  return { steps: info.sends, settings: Object.fromEntries(values) };
}

/** A call to an outward tool as the Gate keeps it, with everything that its run could use. */
export function actOf(core: Core, tool: Tool, content: unknown, { caller, within, proposal }: Invocation): Proposal {
  const { info, source } = tool;
  const credentials = source ? sentKeys(source.manifest) : [];
  const { connections = [], network = [] } = source?.manifest.needs ?? {};
  const stored = credentials.length > 0 ? core.vault.list(info.module) : [];
  return {
    ...askedBy(caller, within),
    ...(proposal && { proposedBy: caller.name, words: proposal }),
    kind: info.outward ?? "send",
    via: info.name,
    content,
    module: info.module,
    codeHash: source?.hash,
    plan: planOf(core, tool, caller.project),
    credentials: credentials.map(({ id, item = id }) => ({
      id,
      hosts: stored.find((credential) => credential.id === item)?.hosts ?? [],
    })),
    connections: connections.map(({ provider }) => provider),
    hosts: network,
  };
}
