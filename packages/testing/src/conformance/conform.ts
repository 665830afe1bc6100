import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { type Finding, type FindingCode, finding, formatLine, isProblem } from "@vyre/findings";
import { readManifest } from "@vyre/manifest";
import { probeWall, type Wall } from "@vyre/sandbox";
import { pathOf, scratchFolder } from "../folders.js";
import type { RigOptions } from "../rig.js";
import { requireWall } from "../wall.js";
import { type Observed, runTrial } from "./run.js";

/** With one of these the entry cannot load, and running it would only say so again. */
const UNLOADABLE: FindingCode[] = [
  "syntax-error",
  "no-start",
  "missing-import",
  "outside-import",
  "vyre-import",
  "unshipped-package",
];
/** Only a wall stops these, so code that has one does not run without it. */
const NEEDS_A_WALL: FindingCode[] = ["forbidden-import", "global-network"];

/** The options of {@link conform}. */
export interface ConformOptions extends Pick<RigOptions, "timing"> {
  /** With kind `none`, the module runs under Node's permission model only. @defaultValue what `probeWall` finds */
  wall?: Wall;
  /**
   * The module is being added: an example that fails only on a default fake answer is a warning.
   * It is then someone else's code, so `no_wall` is thrown if no wall is given and none is found.
   */
  install?: boolean;
  /** A data folder to start from. The examples run over a copy, so it is never changed. */
  data?: string;
}

/** What {@link conform} found. */
export interface Conformance extends Observed {
  /** There is no problem. Warnings do not count. */
  ok: boolean;
  /** Everything that `checkModule` finds, then what only running the module shows. */
  findings: Finding[];
}

/** What the linter and the run both saw is said once, at the linter's more exact place. */
function withoutRepeats(read: Finding[], all: Finding[]): Finding[] {
  const said = new Set(read.filter(isProblem).map(({ message }) => message));
  const seen = all.slice(read.length).filter(({ message }) => !said.has(message));
  return [...read, ...new Map(seen.map((item) => [formatLine(item), item])).values()];
}

/**
 * Checks a module's folder, then runs it in the sandbox: start, examples, an agent's calls, stop, and all of it again
 * over the same data. What is wrong with the module is a finding, never a throw.
 *
 * @example
 * const { ok, findings, tools } = await conform("./bakery");
 */
export async function conform(folder: string | URL, options: ConformOptions = {}): Promise<Conformance> {
  const dir = pathOf(folder);
  const { checkModule } = await import("@vyre/lint");
  const { findings: read, placeOf, manifest = readManifest(dir, { lenient: true }).manifest } = checkModule(dir);
  const has = (codes: FindingCode[]) => read.some((item) => isProblem(item) && codes.includes(item.code));
  const unrun = { ok: false, findings: read, tools: [], keepsTimer: false };
  if (!manifest || has(UNLOADABLE)) return unrun;
  const wall = options.install ? await requireWall(options.wall) : (options.wall ?? (await probeWall()));
  if (wall.kind === "none" && has(NEEDS_A_WALL)) return unrun;

  const findings = [...read];
  if (wall.kind === "none") findings.push(finding("no-wall", { reason: wall.reason ?? "none was chosen" }, placeOf()));
  const scratch = scratchFolder();
  try {
    const data = join(scratch.path, "data");
    if (options.data && existsSync(options.data))
      cpSync(options.data, data, { recursive: true, verbatimSymlinks: true });
    const { install = false, timing } = options;
    const observed = await runTrial({ dir, data, wall, install, timing, placeOf, findings }, manifest);
    return { ok: !findings.some(isProblem), findings: withoutRepeats(read, findings), ...observed };
  } finally {
    scratch.remove();
  }
}

/** Each problem that {@link conform} finds, as a line with its place and its fix. Empty when the module conforms. */
export async function conformModule(folder: string | URL, options?: ConformOptions): Promise<string[]> {
  return (await conform(folder, options)).findings.filter(isProblem).map(formatLine);
}
