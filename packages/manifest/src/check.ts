import { CONTRACT_VERSION, isRecord, parseContractVersion, supportsContract } from "@vyre/contract";
import { type Finding, type FindingCode, finding, isProblem, type Place } from "@vyre/findings";
import { duplicates } from "./checks/duplicates.js";
import { events } from "./checks/events.js";
import { identity } from "./checks/identity.js";
import { plans } from "./checks/plans.js";
import { references } from "./checks/references.js";
import { retiredKeys } from "./checks/retired-keys.js";
import { type Draft, type Path, pathText, type Report } from "./checks/rule.js";
import { settings } from "./checks/settings.js";
import { checkShape } from "./checks/shape.js";
import { tools } from "./checks/tools.js";
import { triggers } from "./checks/triggers.js";
import { wording } from "./checks/wording.js";
import { SCHEMA } from "./schema.js";

/** How strictly a manifest is checked. */
export interface CheckOptions {
  /** Turn into warnings what does not stop a module from running, such as a missing `vyre`. The harness does this. */
  lenient?: boolean;
}

const RULES = [identity, retiredKeys, tools, plans, references, triggers, duplicates, events, settings, wording];

const TOLERABLE: FindingCode[] = [
  "vyre-required",
  "description-required",
  "tool-not-object",
  "wire-name-too-long",
  "em-dash",
  "section-sign",
  "real-name",
];

/** Finds where the value at a path is written. */
export type Locate = (path: Path, code?: FindingCode) => Place | undefined;

/** Every finding about a parsed manifest. There is no draft when nothing else about the module can be judged. */
export function inspect(
  value: unknown,
  { lenient }: CheckOptions,
  locate?: Locate,
): { findings: Finding[]; draft?: Draft } {
  const { vyre, apiVersion }: Record<string, unknown> = isRecord(value) ? value : {};
  // The deprecated key still names the contract, so a module that has only that one keeps working.
  const wanted = vyre ?? (typeof apiVersion === "number" ? String(apiVersion) : undefined);
  if (typeof wanted === "string" && parseContractVersion(wanted) && !supportsContract(wanted)) {
    return {
      findings: [
        finding("unsupported-contract", { wanted, spoken: CONTRACT_VERSION }, locate?.([vyre ? "vyre" : "apiVersion"])),
      ],
    };
  }

  const found: { where: string; item: Finding }[] = [];
  const report: Report = (path, code, args) => {
    const where = pathText(path);
    if (code === "missing-key" && where === "vyre" && supportsContract(String(wanted))) return;
    if (code === "missing-key" && (where === "vyre" || where === "description"))
      return report(path, `${where}-required`, {});
    found.push({ where, item: finding(code, args, locate?.(path, code)) });
  };
  const draft = checkShape(SCHEMA, value, [], report) as Draft | undefined;
  const fromSchema = found.splice(0);
  if (draft) for (const rule of RULES) rule(draft, report);

  // Where a rule refuses a value, its words are more exact than the schema's.
  const refuses = (item: Finding) => isProblem(item) && !TOLERABLE.includes(item.code);
  const explained = new Set(found.filter(({ item }) => refuses(item)).map(({ where }) => where));
  const findings = [
    ...fromSchema.filter(({ where, item }) => item.code !== "bad-value" || !explained.has(where)),
    ...found,
  ].map(({ item }): Finding => (lenient && !refuses(item) ? { ...item, severity: "warning" } : item));
  return { findings, draft };
}

/** Everything that there is to say about a parsed manifest, as data. Use `readManifest` to get places too. */
export function manifestFindings(manifest: unknown, options: CheckOptions = {}): Finding[] {
  return inspect(manifest, options).findings;
}

/** The problems and the warnings of a parsed manifest, a line each. */
export function checkManifestFull(
  manifest: unknown,
  options?: CheckOptions,
): { problems: string[]; warnings: string[] } {
  const findings = manifestFindings(manifest, options);
  return {
    problems: findings.filter(isProblem).map(({ message }) => message),
    warnings: findings.filter((item) => !isProblem(item)).map(({ message }) => message),
  };
}

/**
 * The problems of a parsed manifest, a line each. It is empty when the manifest is valid.
 *
 * @example
 * checkManifest({ name: "bakery", version: "0.1.0", description: "Takes orders." });
 * // [`"vyre" is required outside Vyre's own modules`]
 */
export function checkManifest(manifest: unknown, options?: CheckOptions): string[] {
  return checkManifestFull(manifest, options).problems;
}
