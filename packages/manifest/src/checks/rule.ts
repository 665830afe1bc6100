import type { Json, Manifest } from "@vyre/contract";
import type { FindingArgs, FindingCode } from "@vyre/findings";

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

/** Records a finding about the value at a path. */
export type Report = <Code extends FindingCode>(path: Path, code: Code, args: FindingArgs<Code>) => void;

type Loose<T> = Json extends T
  ? T
  : T extends string
    ? string
    : T extends (infer Item)[]
      ? Loose<Item>[]
      : T extends object
        ? { [Key in keyof T]?: Loose<T[Key]> }
        : T;

/**
 * What can be used of a manifest that may have problems. Any key may be missing and any string may be wrong, but each
 * value has the right type. A list has a hole where an entry was dropped, so that indexes still match the file.
 */
export type Draft = Loose<Manifest>;

/** One check that the schema cannot express. */
export type Rule = (manifest: Draft, report: Report) => void;

/** A path as an author would write it: `does.tools[0].name`. */
export function pathText(path: Path): string {
  return path.map((step, index) => (typeof step === "number" ? `[${step}]` : index ? `.${step}` : step)).join("");
}

/** The entries of `does.tools` as objects, at their own indexes. */
export function draftTools(manifest: Draft) {
  return (manifest.does?.tools ?? []).map((entry) => (typeof entry === "string" ? { name: entry } : entry));
}
