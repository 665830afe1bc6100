import type { ToolRecord } from "@vyre/contract";
import { finding } from "@vyre/findings";
import { toolEntries } from "@vyre/manifest";
import { learnPlan } from "@vyre/plans";
import type { Trial } from "./trial.js";

/** Gives each outward tool that declares no send plan the one that its examples show, and warns where that is in doubt. */
export function withPlans({ source, runs, findings, placeOf }: Trial, tools: ToolRecord[]): ToolRecord[] {
  const { credentials = [], connections = [] } = source.manifest.needs ?? {};
  const entries = toolEntries(source.manifest);
  return tools.map((tool) => {
    const { outward, sends } = entries.find(({ name }) => name === tool.name) ?? {};
    if (!outward || sends) return { ...tool, ...(sends && { sends }) };
    const own = runs.filter((run) => run.tool === tool.name);
    const { steps, doubt } = learnPlan(own);
    // A tool that can write nowhere, or that hands its act to another module's, has nothing to predict.
    const couldWrite = credentials.length + connections.length > 0 || own.some(({ writes }) => writes.length > 0);
    if (doubt && couldWrite)
      findings.push(finding("unpredicted-write", { tool: tool.name, reason: doubt }, placeOf(tool.name)));
    return { ...tool, sends: steps };
  });
}

/** Where an example's write first left its tool's declared plan, if it did. */
export function misfitSince({ rig }: Trial, tool: string, earlier: string[]): string | undefined {
  const { holds } = rig.gate.holds.list();
  const hold = holds.findLast(({ id, during }) => !earlier.includes(id) && during?.tool === tool && during.cleared);
  if (!hold) return undefined;
  const [first] = hold.differences ?? [];
  if (!first) return "the plan has no step left for it";
  return `${first.path} is ${first.actual ?? "absent"}, and the plan has ${first.approved ?? "none"}`;
}
