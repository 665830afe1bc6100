import { type Finding, finding } from "@vyre/findings";
import type { ManifestReading } from "@vyre/manifest/core";
import type { AnyNode } from "acorn";
import { type Analysis, importsOf } from "./analyse.js";
import { isShipped } from "./program/program.js";
import { enclosing, fileOf, isFunction, placeOf } from "./program/source-file.js";
import { CODE_RULES, FOLDER_RULES, MANIFEST_RULES } from "./rules/index.js";
import type { Context } from "./rules/rule.js";

/** Tests, tooling and what a browser runs. They are checked only if the entry reaches them. */
const NOT_FOR_THE_SANDBOX =
  /(^|\/)(\.[^/]+|tests?|__tests__|__mocks__|fixtures|scripts|coverage|views|panels|node_modules)\/|(^|[/._-])(test|spec|fixture|config|build)\.[cm]?js$|(^|\/)(test-|\.)[^/]*$/;

/** A package may hold code that this module never calls. Only what runs as it loads is sure to run. */
function mayNeverRun(node: AnyNode): boolean {
  const isConditional = (outer: AnyNode) => isFunction(outer) || /^(Try|If|Conditional|Logical|Class)/.test(outer.type);
  return isShipped(fileOf(node).path) && enclosing(node, isConditional) !== undefined;
}

/** Runs every rule over an analysis. */
export function lint(analysis: Analysis, reading: ManifestReading): Finding[] {
  const { program, flow, imports, doors } = analysis;
  const findings = [...program.findings, ...program.folder.findings];
  const context: Context = {
    ...analysis,
    manifest: reading.draft ?? {},
    placeInManifest: reading.placeOf,
    add: (found) => findings.push(found),
    report(at, code, args) {
      const found = finding(code, args, "type" in at ? placeOf(at) : at);
      findings.push("type" in at && mayNeverRun(at) ? { ...found, severity: "warning" } : found);
    },
  };

  for (const rule of reading.draft ? [...CODE_RULES, ...MANIFEST_RULES] : CODE_RULES) {
    if (rule.import) for (const site of imports) rule.import(site, context);
    if (rule.door) for (const call of doors) rule.door(call, context);
    if (rule.node) for (const { nodes } of program.files) for (const node of nodes) rule.node(node, context);
    rule.module?.(context);
  }

  // A computed import could still load one of the other files, so they may not hold what is forbidden either.
  const reached = new Set(program.files);
  const others = program.folder.files
    .filter((path) => /\.[cm]?js$/.test(path) && !NOT_FOR_THE_SANDBOX.test(path))
    .flatMap((path) => program.load(path) ?? [])
    .filter((file) => !reached.has(file));
  for (const site of importsOf(program, flow, others)) for (const rule of FOLDER_RULES) rule.import?.(site, context);
  return findings;
}
