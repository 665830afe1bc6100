import type { Answer } from "@vyre/contract";
import { finding, toolEntries } from "@vyre/manifest";
import { callerOf } from "../harness/caller.js";
import type { Sample } from "./definitions.js";
import type { Trial } from "./trial.js";

const told = ({ error }: Answer): string => error?.message ?? "it ran";

/** An agent that nobody asked is refused by an `asked` tool, and held by any other outward one. */
export async function callAsAgent({ rig, source, placeOf, findings }: Trial, samples: Sample[]): Promise<void> {
  for (const { name: tool, reach, outward } of toolEntries(source.manifest)) {
    if (reach !== "asked" && !outward) continue;
    const sample = samples.find((given) => given.tool.name === tool);
    const answer = await rig.host.call(tool, sample?.input, callerOf({ who: "agent" }));
    if (reach === "asked" ? answer.error?.code === "not_asked" : answer.held) continue;
    const code = reach === "asked" ? "asked-not-refused" : "outward-not-held";
    findings.push(finding(code, { tool, reason: told(answer) }, placeOf(tool)));
  }
}
