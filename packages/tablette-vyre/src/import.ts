import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { VyreError, visible } from "@vyre/contract";
import { checkModule } from "@vyre/lint";
import { toolSchemaFindings } from "@vyre/manifest";
import { type CheckResult, examine, type LoadOptions, resultOf } from "./check.js";
import { moduleFiles } from "./convert/files.js";
import type { LeftOut } from "./convert/left-out.js";
import { planModule } from "./convert/plan.js";
import type { Report } from "./report.js";

/** The options of {@link importTablette}. */
export interface ImportOptions extends LoadOptions {
  /** The folder to write. It must be new or empty. */
  out: string;
}

/** What an import wrote. The findings are the package's warnings, then those of `vyre module check` on the result. */
export interface ImportResult extends CheckResult {
  module: string;
  version: string;
  /** Absolute. */
  dir: string;
  files: string[];
  /** Each tool's Vyre name, and its name in the package. */
  tools: { name: string; from: string }[];
  /** The only hosts that the module can read. */
  network: string[];
  /** What the package has and the module does not. The module's README lists it too. */
  leftOut: LeftOut[];
}

/** One schema that Vyre refuses would stop the whole module, so that tool is left out and the rest come over. */
function withUsableTools(report: Report): Report {
  const usable: Report = { ...report, tools: [], skipped: [...report.skipped] };
  for (const tool of report.tools) {
    const [fault] = toolSchemaFindings(tool);
    if (fault) usable.skipped.push({ name: tool.name, reason: fault.message });
    else usable.tools.push(tool);
  }
  return usable;
}

/** The folder appears whole or not at all. */
function writeFolder(dir: string, files: Record<string, string>): void {
  mkdirSync(dirname(dir), { recursive: true });
  const staging = mkdtempSync(`${dir}.partial-`);
  try {
    const staged = join(staging, "module");
    mkdirSync(staged);
    for (const [name, text] of Object.entries(files)) writeFileSync(join(staged, name), text);
    if (existsSync(dir)) rmdirSync(dir);
    renameSync(staged, dir);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/**
 * `vyre tablette import`: turns a built Tablette package into a Vyre module folder.
 * When `ok` is false the folder is written, but holds code that `vyre module check` refuses.
 *
 * @throws `exists`, `no_wall`, or `bad_package` with the problems of the package. Nothing is written then.
 */
export async function importTablette(packageDir: string, options: ImportOptions): Promise<ImportResult> {
  const dir = resolve(options.out);
  if (existsSync(dir) && !(statSync(dir).isDirectory() && readdirSync(dir).length === 0)) {
    throw new VyreError("exists", `${dir} is there already and is not an empty folder. Remove it, or name another`);
  }
  const { findings, loaded } = await examine(packageDir, options);
  if (!loaded) {
    throw new VyreError("bad_package", `the package fails its check: ${resultOf(findings).problems.join(" ")}`);
  }

  const { descriptor, report, bundle } = loaded;
  const plan = planModule(descriptor, withUsableTools(report), bundle.code);
  const files = moduleFiles(plan, bundle);
  writeFolder(dir, files);
  const { name, version, needs } = plan.manifest;
  return {
    module: name,
    version,
    dir,
    files: Object.keys(files).sort(),
    tools: plan.tools.map((tool) => ({ name: tool.name, from: visible(tool.source.name) })),
    network: needs?.network ?? [],
    leftOut: plan.leftOut.map(({ what, why }) => ({ what: visible(what), why: visible(why) })),
    ...resultOf([...findings, ...checkModule(dir).findings]),
  };
}
