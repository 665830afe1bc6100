import type { Failure } from "@vyre/contract";
import { CATALOGUE, type Finding, type FindingCode, type Place } from "@vyre/findings";

/** The codes in whose words the host refuses. */
const AT_A_DOOR: FindingCode[] = [
  "undeclared-tool",
  "undeclared-emit",
  "undeclared-subscription",
  "undeclared-call",
  "undeclared-host",
  "undeclared-credential",
  "undeclared-door",
  "fetch-method",
  "presence",
  "reserved-tool-key",
];

const asPattern = (template: string): string =>
  template.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/<\w+>/g, ".{0,4000}?");

/** The finding that a door's refusal was worded from, if it was. */
export function refusalFinding(failure: Failure, place: Place): Finding | undefined {
  for (const code of AT_A_DOOR) {
    const wording = CATALOGUE[code];
    const pattern = new RegExp(`^(${asPattern(wording.message)})\\. (${asPattern(wording.fix)})$`);
    const [, message, fix] = pattern.exec(failure.message) ?? [];
    if (message && fix) return { code, severity: wording.severity, message, fix, ...place };
  }
  return undefined;
}
