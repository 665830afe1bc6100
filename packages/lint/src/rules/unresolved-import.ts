import { isShipped } from "../program/program.js";
import { enclosing, fileOf } from "../program/source-file.js";
import { isVyres } from "./outside-import.js";
import type { Rule } from "./rule.js";

function hintFor(path: string | undefined, files: string[]): string {
  if (path === undefined) return "Use a name that the package.json exports.";
  const meant = ["", ".js", ".mjs", ".cjs", "/index.js"].map((ending) => (path + ending).toLowerCase());
  const near = files.find((file) => meant.includes(file.toLowerCase()));
  return near ? `Name ${near} exactly, with its ending and its letter case.` : "Add the file, or correct the name.";
}

/** What a module imports must be in its folder, since adding it installs nothing. */
export const unresolvedImport: Rule = {
  import(site, { program, report }) {
    const { node, specifier, target } = site;
    // A package that tries for an optional dependency, or computes a name, is not the author's to change.
    if (isShipped(fileOf(node).path) && (!target || enclosing(node, ({ type }) => type === "TryStatement"))) return;
    if (isVyres(site)) return;
    if (specifier === undefined) report(node, "computed-import", {});
    else if (target?.kind === "unshipped") report(node, "unshipped-package", { specifier });
    else if (target?.kind === "missing")
      report(node, "missing-import", { specifier, hint: hintFor(target.path, program.folder.files) });
  },
};
