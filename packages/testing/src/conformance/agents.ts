import { finding } from "@vyre/findings";
import { toolEntries } from "@vyre/manifest";
import { callerOf } from "../harness/caller.js";
import type { Sample } from "./definitions.js";
import type { Trial } from "./trial.js";

/** An agent that nobody asked is held by an outward tool. One that is not registered has been reported already. */
export async function callAsAgent(
  { rig, source, placeOf, findings, registered }: Trial,
  samples: Sample[],
): Promise<void> {
  for (const { name: tool, reach, outward } of toolEntries(source.manifest)) {
    if (!outward || reach === "asked" || !registered.has(tool)) continue;
    const sample = samples.find((given) => given.tool.name === tool);
    const { held, error } = await rig.host.call(tool, sample?.input, callerOf({ who: "agent" }));
    if (!held) findings.push(finding("outward-not-held", { tool, reason: error?.message ?? "it ran" }, placeOf(tool)));
  }
}
