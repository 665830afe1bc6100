import type { Caller, Held } from "@vyre/contract";
import type { Proposal } from "@vyre/gate";
import { callerId, scopeOf } from "../caller.js";
import type { Core } from "../core.js";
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

/** A call to an outward tool, as the Gate tells it from any other. */
export const actOf = ({ info }: Tool, content: unknown): Pick<Proposal, "kind" | "via" | "content" | "module"> => ({
  kind: info.outward ?? "send",
  via: info.name,
  content,
  module: info.module,
});

/** Holds a call to an outward tool, with everything that its run could use. */
export function holdCall(
  core: Core,
  tool: Tool,
  content: unknown,
  asker: ReturnType<typeof askedBy> & Pick<Proposal, "proposedBy" | "words">,
): Held {
  const { info, source } = tool;
  const { credentials = [], connections = [], network = [] } = source?.manifest.needs ?? {};
  const stored = credentials.length > 0 ? core.vault.list(info.module) : [];
  const { id } = core.gate.holds.add({
    ...asker,
    ...actOf(tool, content),
    codeHash: source?.hash,
    credentials: credentials.map(({ id, item = id }) => ({
      id,
      hosts: stored.find((credential) => credential.id === item)?.hosts ?? [],
    })),
    connections: connections.map(({ provider }) => provider),
    hosts: network,
  });
  return { held: id };
}
