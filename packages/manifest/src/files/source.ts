import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { LIMITS } from "@vyre/contract";
import { type Finding, finding, type Place } from "@vyre/findings";
import { decodeBuffer } from "encoding-sniffer";

const reasonOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "unknown error";

function leaves(root: string, path: string): boolean {
  const steps = relative(root, path);
  return steps.split(sep)[0] === ".." || isAbsolute(steps);
}

/** The folders that have been listed: each name as it is, and in lowercase, gives the name on disk. */
export type Listings = Map<string, Map<string, string>>;

function listing(folder: string, listings: Listings): Map<string, string> {
  const known = listings.get(folder);
  if (known) return known;
  const names = readdirSync(folder).map((name) => name.normalize());
  const byName = new Map([
    ...names.map((name) => [name.toLowerCase(), name] as const),
    ...names.map((name) => [name, name] as const),
  ]);
  listings.set(folder, byName);
  return byName;
}

/** The path as the disk spells it. Some disks ignore case, and a module must also work on those that do not. */
function spelling(dir: string, path: string, listings: Listings): string | undefined {
  const steps: string[] = [];
  for (const step of path.split("/")) {
    const names = listing(join(dir, ...steps), listings);
    const wanted = step.normalize();
    const name = names.get(wanted) === wanted ? step : names.get(wanted.toLowerCase());
    if (name === undefined) return undefined;
    steps.push(name);
  }
  return steps.join("/");
}

/** Why a path that `where` names is not an ordinary file inside the folder, if it is not. */
export function fileFinding(
  dir: string,
  path: string,
  where: string,
  place: Place,
  listings: Listings = new Map(),
): Finding | undefined {
  const missing = finding("file-missing", { where, path }, place);
  if (isAbsolute(path) || leaves(dir, resolve(dir, path))) return finding("file-outside", { path }, place);
  try {
    const normal = posix.normalize(path);
    const actual = spelling(dir, normal, listings);
    if (actual === undefined) return missing;
    if (actual !== normal) return finding("file-case", { path, actual }, place);
    const real = realpathSync(join(dir, path));
    if (leaves(realpathSync(dir), real)) return finding("file-outside", { path }, place);
    return statSync(real).isFile() ? undefined : missing;
  } catch (error) {
    const reason = reasonOf(error);
    return reason === "ENOENT" || reason === "ENOTDIR" ? missing : finding("file-unreadable", { path, reason }, place);
  }
}

/** The text of a file that `fileFinding` has passed, or why it cannot be had. */
export function readText(dir: string, path: string, maxBytes: number = LIMITS.manifestBytes): string | Finding {
  const place = { file: path, line: 1, column: 1 };
  try {
    const file = join(dir, path);
    if (statSync(file).size > maxBytes)
      return finding("file-too-large", { path, limit: `${maxBytes / 2 ** 20} MB` }, place);
    return decodeBuffer(readFileSync(file), { transportLayerEncodingLabel: "utf-8" });
  } catch (error) {
    return finding("file-unreadable", { path, reason: reasonOf(error) }, place);
  }
}

/** The text of the file that a finding points at, for `formatFrame`. It reads nothing outside the folder. */
export function readSource(dir: string, file: string | undefined): string | undefined {
  if (file === undefined || fileFinding(dir, file, file, { file, line: 1, column: 1 })) return undefined;
  const text = readText(dir, file, LIMITS.folderBytes);
  return typeof text === "string" ? text : undefined;
}
