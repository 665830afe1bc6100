import { VyreError } from "@vyre/contract";
import { type Finding, formatLine, isProblem, readManifest } from "@vyre/manifest";
import type { Ledger } from "../home/ledger.js";
import type { StageOptions } from "../installer-type.js";
import { wallForTrial } from "../launch.js";
import { obtain } from "../sources/obtain.js";
import { parseSource, sourceText } from "../sources/source.js";
import { hashTree } from "../tree/hash.js";
import { refuseConflicts, unmetRequirements } from "./neighbours.js";
import { type Candidate, candidateOf } from "./shelf.js";

const MOST_LINES = 50;

export function refusal(findings: Finding[]): VyreError {
  const problems = findings.filter(isProblem);
  const lines = problems.slice(0, MOST_LINES).map(formatLine);
  if (problems[0]?.code === "unsupported-contract") return new VyreError("unsupported", lines.join("\n"));
  if (problems.length > MOST_LINES) lines.push(`and ${problems.length - MOST_LINES} more`);
  if (problems.some(({ code }) => code === "unshipped-package"))
    lines.push("A package is copied only if it is inside the folder, and is not just one of its devDependencies.");
  return new VyreError(
    "check_failed",
    ["the module does not pass its checks, so nothing changed:", ...lines].join("\n"),
  );
}

/** Someone else's build script never runs, so old code in place of new is refused. A copy has lost the times that tell. */
export async function refuseStaleBuild(folder: string): Promise<void> {
  const { main, newer, installed } = (await import("@vyre/lint")).buildOf(folder) ?? {};
  if (!newer) return;
  const cure = `In ${folder}, run: ${installed ? "" : "npm install && "}npm run build`;
  throw new VyreError("stale_build", `${newer} is newer than ${main}, so the old code would run. ${cure}`);
}

export function refuseInstalled({ lock }: Ledger, name: string): void {
  if (!lock.modules.has(name)) return;
  throw new VyreError("already_installed", `${name} is installed already. Update it with: vyre module update ${name}`);
}

/** Copies a source and judges the copy, so that the card describes the very files that would run. */
export async function stage(
  ledger: Ledger,
  scratch: string,
  text: string | undefined,
  options: StageOptions,
): Promise<Candidate> {
  const pinned = options.name === undefined ? "" : sourceText(ledger.entry(options.name).source);
  const from = await parseSource(text ?? pinned, options.cwd);
  if (from.kind === "folder") await refuseStaleBuild(from.path);
  const { dir, source } = await obtain(from, scratch, ledger, options);
  const hash = await hashTree(dir);
  // What the linter refuses never runs, not even for conformance.
  const { checkModule } = await import("@vyre/lint");
  const { ok, findings: read, manifest } = checkModule(dir);
  if (!ok || !manifest) throw refusal(read);

  const { name } = manifest;
  if (options.name === undefined) refuseInstalled(ledger, name);
  else if (options.name !== name)
    throw new VyreError("bad_source", `that source holds ${name}, not ${options.name}. Add it with: vyre module add`);
  const replaces = ledger.lock.modules.get(name);
  const trusted = options.trusted ?? replaces?.trusted ?? false;
  refuseConflicts(ledger, manifest);

  const { conform } = await ledger.harness();
  const wall = wallForTrial(await ledger.wall(), name, trusted);
  const { ok: conforms, findings, tools, keepsTimer } = await conform(dir, { wall, install: true });
  if (!conforms) throw refusal(findings);

  const release = { manifest, tools, keepsTimer, watchers: readManifest(dir).watchers };
  const warnings = [
    ...findings.filter(({ code }) => code !== "no-wall").map(formatLine),
    ...unmetRequirements(ledger, manifest),
  ];
  return candidateOf(ledger, { scratch, dir, release, source, hash, trusted, warnings });
}
