import { existsSync, lstatSync } from "node:fs";
import { Failure } from "../failure.js";
import { BASE_BUNDLE, type Bundle, findBundles, readBundle } from "./bundles.js";
import { type Requirement, readPatchFile, readProfileFile } from "./formats.js";
import { profileFiles, profileNames } from "./home.js";
import { applyLayer, type LayeredRow } from "./layers.js";
import { maskSecrets } from "./tags.js";
import { badFile } from "./yaml-file.js";

/** Which profile to read, and what it may be built from. */
export interface ProfileOptions {
  /** The folder that holds `profiles/`. */
  home: string;
  name: string;
  /** Patch files to apply after all others. */
  patches?: readonly string[];
  /** Where to look for bundle packages. @defaultValue the working folder */
  from?: string;
  /**
   * The only bundles that may be named, in place of `terret` and the packages found.
   * The first is used by a profile that names none.
   */
  bundles?: Readonly<Record<string, Bundle>>;
}

/** One row of the resolved view. */
export interface RowView {
  id: string;
  plugin: string;
  /** Tags appear as written, and secrets are masked. */
  config: unknown;
  disabled: boolean;
  /** The layer that set each field: `bundle <name>`, or the path of a file. */
  setBy: { plugin: string; config: string; disabled: string };
}

/** The resolved view of a profile. It is safe to print. */
export interface Profile {
  name: string;
  file: string;
  bundles: string[];
  rows: RowView[];
}

function chooseBundles({ bundles, from }: ProfileOptions, profile: ReturnType<typeof readProfileFile>) {
  const names = profile.bundles ?? (bundles ? Object.keys(bundles).slice(0, 1) : ["terret"]);
  const installed = bundles || names.every((name) => name === "terret") ? {} : findBundles(from);
  const known = new Map(Object.entries(bundles ?? { ...installed, terret: BASE_BUNDLE }));
  return names.map((name, index) => {
    const place = profile.place(["bundles", index]);
    const bundle = known.get(name);
    if (!bundle) throw badFile(place, `unknown bundle ${name} (known: ${[...known.keys()].sort().join(", ")})`);
    if (names.indexOf(name) < index) throw badFile(place, `bundle ${name} is listed twice. Keep one`);
    return { name, ...readBundle(name, bundle) };
  });
}

/** Reads every layer of a profile, with its tags unresolved. */
export function compose(options: ProfileOptions) {
  const { home, name, patches = [] } = options;
  const [file, ...ownPatches] = profileFiles(home, name);
  for (const wanted of [file, ...ownPatches]) {
    const stray = wanted.replace(/yml$/, "yaml");
    if (existsSync(stray) && !existsSync(wanted)) throw badFile(stray, "it is not read. Rename it to end in .yml");
  }
  if (!existsSync(file)) {
    const known = profileNames(home).join(", ") || "none";
    throw new Failure(`there is no profile ${name} (known: ${known}). Create ${file}`, { code: "not_found" });
  }
  const profile = readProfileFile(file);
  const bundles = chooseBundles(options, profile);
  // lstat, so that a patch behind a dangling link is an error and not an absent layer.
  const present = ownPatches.filter((patch) => lstatSync(patch, { throwIfNoEntry: false }));
  const rows: LayeredRow[] = [];
  for (const { layer } of bundles) applyLayer(rows, layer, "bundle");
  for (const layer of [profile.layer, ...[...present, ...patches].map(readPatchFile)]) applyLayer(rows, layer, "patch");
  const requires: Requirement[] = [...bundles.flatMap((bundle) => bundle.requires), ...profile.requires];
  return { file, bundles: bundles.map((bundle) => bundle.name), rows, requires, settings: profile.settings };
}

/**
 * Resolves a profile without running any code. Later layers win: its bundles, its `allow`, its `patch.yml`, the
 * home's `patch.yml`, then `patches`. A bad file is thrown as `file:line: cause`.
 */
export function readProfile(options: ProfileOptions): Profile {
  const { file, bundles, rows } = compose(options);
  const view = ({ id, plugin, config, disabled }: LayeredRow): RowView => ({
    id,
    plugin: plugin.value,
    config: maskSecrets(config.value),
    disabled: disabled.value,
    setBy: { plugin: plugin.layer, config: config.layer, disabled: disabled.layer },
  });
  return { name: options.name, file, bundles, rows: rows.map(view) };
}
