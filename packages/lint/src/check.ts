import { fileURLToPath } from "node:url";
import { LIMITS, type Manifest } from "@vyre/contract";
import { type Finding, isProblem, type Place } from "@vyre/findings";
import { type CheckOptions, readManifest } from "@vyre/manifest/core";
import { type Analysis, analyse } from "./analyse.js";
import { lint } from "./lint.js";
import { type FolderLimits, openFolder } from "./program/folder.js";
import { placeOf } from "./program/source-file.js";

/** What `checkModule` takes. */
export interface CheckModuleOptions extends CheckOptions {
  /** @defaultValue 100 MB and 20,000 files */
  limits?: FolderLimits;
}

/** What `checkModule` found. */
export interface CheckResult {
  /** There is no problem. Warnings do not count. */
  ok: boolean;
  /** Those of `module.json` first, then by file, line and column. */
  findings: Finding[];
  /** There when `module.json` itself has no problem. */
  manifest?: Manifest;
  /**
   * Where a tool is registered with `ctx.tool`, or else where it is declared. With no name, where `start` is.
   * It gives a place to what can only be found by running the module.
   */
  placeOf(tool?: string): Place;
}

export const pathOf = (folder: string | URL): string =>
  folder instanceof URL || folder.startsWith("file:") ? fileURLToPath(folder) : folder;

function inOrder(findings: Finding[]): Finding[] {
  const rank = ({ file = "" }: Finding) => (file === "module.json" ? "" : file);
  const byFile = (a: Finding, b: Finding) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b));
  const unique = new Map(findings.map((item) => [`${item.file}:${item.line}:${item.column} ${item.message}`, item]));
  return [...unique.values()].sort(
    (a, b) => byFile(a, b) || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
  );
}

/** Reads a module's manifest and code. Code for a newer contract, or in a folder that is no module, is left unread. */
export function readModule(dir: string, options: CheckModuleOptions = {}) {
  const reading = readManifest(dir, options);
  const stops = ({ code, file }: Finding) =>
    code === "no-manifest" ||
    code === "unsupported-contract" ||
    (code === "file-unreadable" && file === "module.json" && !reading.draft);
  if (reading.findings.some(stops)) return { reading };
  const folder = openFolder(dir, options.limits ?? LIMITS);
  const main = reading.draft ? reading.main : folder.files.find((path) => path === "index.js");
  const analysis: Analysis = analyse(folder, main, reading.draft?.name);
  return { reading, analysis };
}

/**
 * Checks a module's manifest, folder and code in one run, and runs none of it. Bad input is a finding, never a throw.
 *
 * @example
 * const { ok, findings } = checkModule("./bakery");
 */
export function checkModule(folder: string | URL, options?: CheckModuleOptions): CheckResult {
  const { reading, analysis } = readModule(pathOf(folder), options);
  const ofCode = analysis ? lint(analysis, reading) : [];
  const findings = inOrder([...reading.findings, ...ofCode]);

  const places = new Map<string | undefined, Place>();
  reading.draft?.does?.tools?.forEach((tool, index) => {
    places.set(typeof tool === "string" ? tool : tool.name, reading.placeOf(["does", "tools", index]));
  });
  for (const { member, subject, node } of analysis?.doors ?? [])
    if (member === "tool") places.set(subject, placeOf(node));
  const top = { file: reading.main ?? "module.json", line: 1, column: 1 };
  const start = typeof analysis?.start === "object" ? placeOf(analysis.start) : top;
  return {
    ok: !findings.some(isProblem),
    findings,
    manifest: reading.manifest,
    placeOf: (tool) => (tool === undefined ? start : (places.get(tool) ?? start)),
  };
}
