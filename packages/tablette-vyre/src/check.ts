import { VyreError, visible } from "@vyre/contract";
import { type Finding, finding, formatLine } from "@vyre/findings";
import { probeWall, type Wall } from "@vyre/sandbox";
import { checkPackage, type DescriptorData, type PackageFinding } from "@vyre/tablette/node";
import { type Bundle, bundlePackage } from "./bundle.js";
import { inspectBundle } from "./inspect-bundle.js";
import type { Report } from "./report.js";

const LOAD_MS = 30_000;
const MAX_TEXT = 1000;

/** How a package's code is loaded. */
export interface LoadOptions {
  /** Where there is no kernel wall, load it under Node's permission model alone. A wall that exists is still used. */
  trusted?: boolean;
  /** What `probeWall` answered, if the caller has asked already. */
  wall?: Wall;
  /** How long the code may take to load. @defaultValue 30 seconds */
  timeoutMs?: number;
}

/** The outcome of a check, in the shape of `vyre module check`. */
export interface CheckResult {
  ok: boolean;
  problems: string[];
  warnings: string[];
  findings: Finding[];
}

interface Examined {
  findings: Finding[];
  /** Present when no finding is a problem. */
  loaded?: { descriptor: DescriptorData; report: Report; bundle: Bundle };
}

export function resultOf(findings: Finding[]): CheckResult {
  const linesOf = (wanted: string) => findings.filter(({ severity }) => severity === wanted).map(formatLine);
  const problems = linesOf("problem");
  return { ok: problems.length === 0, problems, warnings: linesOf("warning"), findings };
}

/** The wording holds the package's own text. The codes are Tablette's, which Vyre's catalogue does not list. */
function asFinding({ code, message, fix, ...rest }: PackageFinding): Finding {
  const shown = (text: string) => visible(text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}...` : text);
  return { code: code as Finding["code"], message: shown(message), fix: `${shown(fix)}.`, ...rest };
}

/** Checks a package, and keeps what an import goes on to use. */
export async function examine(dir: string, options: LoadOptions): Promise<Examined> {
  const wall = options.wall ?? (await probeWall());
  const { reason = "there is none here", fix = "Run vyre doctor to see how to get one" } = wall;
  if (wall.kind === "none" && !options.trusted) {
    const message = `a package's code is only loaded behind a kernel wall, and ${reason}. ${fix}`;
    throw new VyreError("no_wall", `${message}. If you trust the package, pass --trusted`);
  }

  let seen: { report: Report; bundle: Bundle } | undefined;
  const { ok, descriptor, findings } = await checkPackage(dir, {
    async inspect(entry) {
      const bundle = await bundlePackage(entry);
      const report = await inspectBundle(bundle.code, wall, options.timeoutMs ?? LOAD_MS);
      seen = { bundle, report };
      return report;
    },
  });
  const unwalled = wall.kind === "none" ? [finding("no-wall", { reason })] : [];
  return {
    findings: [...findings.map(asFinding), ...unwalled],
    loaded: ok && descriptor && seen ? { descriptor, ...seen } : undefined,
  };
}

/**
 * `vyre tablette check`: checks a built Tablette package, loading its code in the sandbox.
 *
 * @throws `no_wall` when there is no kernel wall and `trusted` is not set.
 */
export async function checkTablette(dir: string, options: LoadOptions = {}): Promise<CheckResult> {
  return resultOf((await examine(dir, options)).findings);
}
