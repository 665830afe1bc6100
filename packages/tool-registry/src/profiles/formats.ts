import { Failure } from "../failure.js";
import { findProblems, isRecord, sayProblem } from "../schema.js";
import { badFile, readYaml, type YamlFile } from "./yaml-file.js";

const VERSION = 1;

/** A row as a file states it. */
export interface WrittenRow {
  id: string;
  plugin?: string;
  config?: object | null;
  disabled?: boolean;
  before?: string;
  after?: string;
}

/** The rows of one bundle or patch. */
export interface Layer {
  /** How the resolved view names it. */
  label: string;
  rows: readonly WrittenRow[];
  place(index: number, field?: string): string;
}

/** A module to import for its plugins, and the file and line that asked for it. */
export interface Requirement {
  specifier: string;
  file: string;
  source: string;
}

const text = { type: "string", minLength: 1 };
const listOf = (items: object) => ({ type: "array", items });
const row = (required: string[], more: object) => ({
  type: "object",
  required,
  additionalProperties: false,
  properties: { id: text, plugin: text, config: { type: ["object", "null"] }, disabled: { type: "boolean" }, ...more },
});

/** Reads a file whose top level has these keys. `x-` keys are free, as a place for anchors. */
function readFormat<Shape>(yaml: YamlFile, properties: object): Partial<Shape> {
  const { value, place } = yaml;
  if (isRecord(value) && typeof value.version === "number" && value.version > VERSION) {
    const cause = `it has format ${value.version}, and this reads ${VERSION}. Update, or write it for format ${VERSION}`;
    throw new Failure(`${place(["version"])}: ${cause}`, { code: "newer_format" });
  }
  // A known key with nothing under it, as when every item is commented out, is an empty list or map.
  const stated = isRecord(value)
    ? Object.fromEntries(
        Object.entries(value)
          .filter(([key]) => !key.startsWith("x-"))
          .map(([key, item]) => [key, item ?? (key === "settings" ? {} : [])]),
      )
    : (value ?? {});
  const schema = {
    type: "object",
    additionalProperties: false,
    properties: { ...properties, version: { enum: [VERSION] } },
  };
  const problems = findProblems(schema, stated);
  // A misspelt key is also a missing one, and the first explains the second.
  const problem = problems.find(({ message }) => message.startsWith("is not a known key")) ?? problems[0];
  if (!problem) return stated as Partial<Shape>;
  const keys = problem.path.length === 0 ? ` with any of the keys ${Object.keys(properties).join(", ")}` : "";
  throw badFile(place(problem.path), sayProblem("", problem) + keys);
}

const layerOf = (label: string, yaml: YamlFile, rows: WrittenRow[] = []): Layer => ({
  label,
  rows,
  place: (index, field = "id") => yaml.place(["rows", index, field]),
});

const requirementsOf = (file: string, yaml: YamlFile, key: string, specifiers: string[] = []): Requirement[] =>
  specifiers.map((specifier, index) => ({ specifier, file, source: yaml.place([key, index]) }));

/** A bundle file is a list of rows, or `{ name, requires, rows }`. */
export function readBundleFile(file: string, label: string): { layer: Layer; requires: Requirement[] } {
  const read = readYaml(file);
  const yaml: YamlFile = Array.isArray(read.value)
    ? { value: { rows: read.value }, place: (path) => read.place(path.slice(1)) }
    : read;
  const properties = { name: text, requires: listOf(text), rows: listOf(row(["id"], {})) };
  const { requires, rows } = readFormat<{ requires: string[]; rows: WrittenRow[] }>(yaml, properties);
  return { layer: layerOf(label, yaml, rows), requires: requirementsOf(file, yaml, "requires", requires) };
}

export function readPatchFile(file: string): Layer {
  const yaml = readYaml(file);
  const properties = { rows: listOf(row(["id"], { before: text, after: text })) };
  return layerOf(file, yaml, readFormat<{ rows: WrittenRow[] }>(yaml, properties).rows);
}

export function readProfileFile(file: string) {
  const yaml = readYaml(file);
  const { bundles, allow, plugins, settings } = readFormat<{
    bundles: string[];
    allow: string[];
    plugins: string[];
    settings: object;
  }>(yaml, { bundles: listOf(text), allow: listOf(text), plugins: listOf(text), settings: { type: "object" } });
  const rows = allow ? [{ id: "allow_list", config: { patterns: allow } }] : [];
  return {
    bundles,
    settings: settings ?? {},
    requires: requirementsOf(file, yaml, "plugins", plugins),
    /** `allow` is short for a patch to the floor's patterns. */
    layer: { label: file, rows, place: () => yaml.place(["allow"]) } satisfies Layer,
    place: yaml.place,
  };
}
