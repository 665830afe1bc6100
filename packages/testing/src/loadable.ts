import { type Manifest, VyreError } from "@vyre/contract";
import { type Finding, formatLine, isProblem } from "@vyre/findings";
import { readManifest } from "@vyre/manifest";

/** The warnings among some findings, as lines. @throws `unsupported` or `invalid` when there is a problem. */
export function warningsOf(findings: Finding[]): string[] {
  const problems = findings.filter(isProblem);
  if (problems.length === 0) return findings.map(formatLine);
  const code = problems[0]?.code === "unsupported-contract" ? "unsupported" : "invalid";
  throw new VyreError(code, problems.map(formatLine).join("\n"));
}

/** Reads a manifest, letting pass what does not stop a module from running. */
export function loadableManifest(dir: string): { manifest: Manifest; warnings: string[] } {
  const { manifest, findings } = readManifest(dir, { lenient: true });
  return { warnings: warningsOf(findings), manifest: manifest as Manifest };
}
