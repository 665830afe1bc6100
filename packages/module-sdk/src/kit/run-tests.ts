import { type Finding, formatLine, isProblem } from "@vyre/findings";
import type { Conformance, ConformOptions } from "@vyre/testing";
import { type Entries, ownEntries } from "../shipped.js";
import { runAuthorsTests } from "./authors-tests.js";
import { buildIfStale } from "./build.js";
import type { ChildOptions } from "./child.js";
import { pathOf } from "./files.js";

/** The options of {@link runModuleTests}. */
export interface ModuleTestOptions extends ChildOptions, Pick<ConformOptions, "wall" | "timing"> {
  /** For a program that bundles the SDK. @defaultValue this package's own files */
  entries?: Entries;
  /** Called when conformance is done, before the author's tests start. */
  onConformance?(conformance: Conformance): void;
}

/** What {@link runModuleTests} found. */
export interface ModuleTestResult {
  ok: boolean;
  /** A line for each problem among `findings`, then for each failed test. */
  failures: string[];
  /** A line for each warning among `findings`, then for what did not run. */
  warnings: string[];
  /** Those of check and conformance. */
  findings: Finding[];
  /** The author's own tests. */
  tests: { pass: number; fail: number };
}

/**
 * Runs check, conformance, and then the author's `node:test` files. This is `vyre module test`.
 * A TypeScript module is built first if its sources changed. The tests are left out when the module does not start.
 */
export async function runModuleTests(folder: string | URL, options: ModuleTestOptions = {}): Promise<ModuleTestResult> {
  const dir = pathOf(folder);
  const { failure, warning } = await buildIfStale(dir, options);
  if (failure) return { ok: false, failures: [failure], warnings: [], findings: [], tests: { pass: 0, fail: 0 } };

  const { conform } = await import("@vyre/testing");
  const conformance = await conform(dir, { wall: options.wall, timing: options.timing });
  options.onConformance?.(conformance);
  const { ok, findings, tools } = conformance;
  const tally =
    ok || tools.length > 0
      ? await runAuthorsTests(dir, options.entries ?? ownEntries(), options)
      : { pass: 0, failures: [], warnings: [] };

  const failures = [...findings.filter(isProblem).map(formatLine), ...tally.failures];
  const warnings = findings.filter((item) => !isProblem(item)).map(formatLine);
  return {
    ok: failures.length === 0,
    failures,
    warnings: [...warnings, ...(warning ? [warning] : []), ...tally.warnings],
    findings,
    tests: { pass: tally.pass, fail: tally.failures.length },
  };
}
