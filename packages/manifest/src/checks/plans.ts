import type { Outward, SendStep } from "@vyre/contract";
import { stepProblems } from "@vyre/plans";
import { draftTools, pathText, type Rule } from "./rule.js";

const SHAPES = [
  ["method", "url", "body"],
  ["connection", "tool", "input"],
];

/** Its keys are those of one shape, of which only the last may be missing. */
const isStep = (step: object): step is SendStep =>
  SHAPES.some(
    (keys) => keys.slice(0, 2).every((key) => key in step) && Object.keys(step).every((key) => keys.includes(key)),
  );

/** Each step of a send plan is one write that its tool could make. */
export const plans: Rule = (manifest, report) => {
  const settings = manifest.settings?.flatMap(({ key }) => key ?? []) ?? [];
  const connections = manifest.needs?.connections?.flatMap(({ provider }) => provider ?? []) ?? [];
  draftTools(manifest).forEach(({ outward, sends }, tool) => {
    const at = ["does", "tools", tool, "sends"];
    if (sends && !outward) report(at, "bad-plan", { where: pathText(at), reason: "the tool is not outward" });
    sends?.forEach((step, index) => {
      const declared = { outward: outward as Outward, settings, connections };
      const reasons = isStep(step) ? stepProblems(step, index, declared) : ["its keys are not those of a step"];
      for (const reason of reasons) report([...at, index], "bad-plan", { where: pathText([...at, index]), reason });
    });
  });
};
