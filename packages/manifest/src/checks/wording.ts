import { LIMITS } from "@vyre/contract";
import { type Finding, finding, type Place } from "@vyre/findings";
import { realName } from "../real-names.js";
import { type Draft, draftTools, type Path, pathText, type Report, type Rule } from "./rule.js";

const MARKS = [
  ["\u2014", "em-dash"],
  ["\u00a7", "section-sign"],
] as const;

function eachString(value: unknown, path: Path, visit: (text: string, path: Path) => void): void {
  if (typeof value === "string") visit(value, path);
  if (typeof value !== "object" || value === null || path.length > LIMITS.jsonDepth) return;
  for (const [key, child] of Object.entries(value)) {
    if (!key.startsWith("x-")) eachString(child, [...path, Array.isArray(value) ? Number(key) : key], visit);
  }
}

/** Reports each em dash and section sign in the strings of a value. */
export function plainMarks(value: unknown, report: Report, root: Path = []): void {
  eachString(value, root, (text, path) => {
    for (const [mark, code] of MARKS) if (text.includes(mark)) report(path, code, { where: pathText(path) });
  });
}

function sampleWorld(value: unknown, manifest: Draft, report: Report, root: Path): void {
  eachString(value, root, (text, path) => {
    const name = realName(text, manifest);
    if (name) report(path, "real-name", { where: pathText(path), name });
  });
}

/** Plain words and the sample world, in everything that the manifest shows a person. */
export const wording: Rule = (manifest, report) => {
  plainMarks(manifest, report);
  sampleWorld(manifest.teaches?.tips, manifest, report, ["teaches", "tips"]);
  draftTools(manifest).forEach(({ summary = "" }, index) => {
    const path = ["does", "tools", index, "summary"];
    if (/^[A-Z][a-z]+ |\n/.test(summary)) report(path, "summary-style", { where: pathText(path) });
  });
};

/**
 * Checks the strings of any value for plain words.
 *
 * @param options.where Names the value in messages, such as `bakery.add examples`.
 * @param options.exampleOf The value is an example of this module, so it must also keep to the sample world.
 */
export function wordingFindings(
  value: unknown,
  options: { where: string; exampleOf?: Draft; place?: Place },
): Finding[] {
  const { where, exampleOf, place } = options;
  const findings: Finding[] = [];
  const report: Report = (_, code, args) => findings.push(finding(code, args, place));
  plainMarks(value, report, [where]);
  if (exampleOf) sampleWorld(value, exampleOf, report, [where]);
  return findings;
}
