import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import type { Manifest, WatcherPreset } from "@vyre/contract";
import { type Finding, finding, isProblem, type Place } from "@vyre/findings";
import { type CheckOptions, inspect } from "./check.js";
import { type Draft, type Path, pathText, type Report } from "./checks/rule.js";
import { checkShape } from "./checks/shape.js";
import { plainMarks } from "./checks/wording.js";
import { type JsonFile, parseJson } from "./files/json.js";
import { fileFinding, type Listings, readText } from "./files/source.js";
import { WATCHER_SCHEMA } from "./schema.js";

/** What `readManifest` found. `manifest` is there exactly when there is no problem. */
export type ManifestReading = ({ ok: true; manifest: Manifest } | { ok: false; manifest?: undefined }) & {
  findings: Finding[];
  /** The valid presets of `does.watchers`. */
  watchers: WatcherPreset[];
  /** The entry file, relative to the folder, if it is there. */
  main?: string;
  /** What can be used of a manifest with problems. It is missing when the file is unreadable or for a newer Vyre. */
  draft?: Draft;
  /** Where a value is written in `module.json`, such as `placeOf(["does", "tools", 0])`. */
  placeOf(path: Path): Place;
};

const TOP: Place = { file: "module.json", line: 1, column: 1 };

function readJson(dir: string, file: string, findings: Finding[]): JsonFile | undefined {
  const text = readText(dir, file);
  if (typeof text !== "string") findings.push(text);
  // What bytes in another encoding turn into. Reading on would change the author's words.
  else if (/[\0\ufffd]/.test(text)) findings.push(finding("bad-encoding", { path: file }, { ...TOP, file }));
  else return parseJson(text, file, findings);
  return undefined;
}

function readWatchers(dir: string, files: string[], findings: Finding[]): WatcherPreset[] {
  const presets = new Map<string, WatcherPreset>();
  for (const file of new Set(files)) {
    const before = findings.length;
    const json = readJson(dir, file, findings);
    if (!json) continue;
    const report: Report = (path, code, args) => findings.push(finding(code, args, json.locate(path, code)));
    const preset = checkShape(WATCHER_SCHEMA, json.value, [], report) as WatcherPreset;
    const isValid = !findings.slice(before).some(isProblem);
    plainMarks(preset?.summary, report, ["summary"]);
    if (!isValid) continue;
    if (presets.has(preset.id)) report(["id"], "duplicate-entry", { where: "does.watchers", name: preset.id });
    else presets.set(preset.id, preset);
  }
  return [...presets.values()];
}

/** Checks every file that a manifest names. */
function readNamedFiles(dir: string, draft: Draft, placeOf: JsonFile["locate"], findings: Finding[]) {
  const listings: Listings = new Map();
  const present = (file: string, path: Path): string[] => {
    const flaw = fileFinding(dir, file, pathText(path), placeOf(path), listings);
    if (flaw) findings.push(flaw);
    return flaw ? [] : [posix.normalize(file)];
  };
  const [main] = present(draft.main || "index.js", ["main"]);
  draft.shows?.deck?.forEach((slot, index) => {
    const [, kind, name] = /^(view|panel):([\w-]+)$/.exec(slot) ?? [];
    if (kind) present(`${kind}s/${name}.html`, ["shows", "deck", index]);
  });
  const presets = (draft.does?.watchers ?? []).flatMap((file, index) =>
    file.endsWith(".json") ? present(file, ["does", "watchers", index]) : [],
  );
  return { main, watchers: readWatchers(dir, presets, findings) };
}

/**
 * Reads and checks a folder's `module.json`, and the files that it names. Bad input never throws: it is a finding
 * with a file, a line and a column.
 */
export function readManifest(folder: string | URL, options: CheckOptions = {}): ManifestReading {
  const dir = folder instanceof URL || folder.startsWith("file:") ? fileURLToPath(folder) : folder;
  const unread = (findings: Finding[]): ManifestReading => ({ ok: false, findings, watchers: [], placeOf: () => TOP });

  const absent = fileFinding(dir, TOP.file, TOP.file, TOP);
  if (absent) return unread([absent.code === "file-missing" ? finding("no-manifest", { dir }, TOP) : absent]);
  const ofSyntax: Finding[] = [];
  const json = readJson(dir, TOP.file, ofSyntax);
  if (!json) return unread(ofSyntax);
  const { draft, findings: ofContent } = inspect(json.value, options, json.locate);
  if (!draft) return unread(ofContent);

  const findings = [...ofSyntax, ...ofContent];
  const reading = { findings, draft, placeOf: json.locate, ...readNamedFiles(dir, draft, json.locate, findings) };
  return findings.some(isProblem)
    ? { ok: false, ...reading }
    : { ok: true, manifest: json.value as Manifest, ...reading };
}
