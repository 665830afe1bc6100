import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Declaration, type ModuleExportName, parseSync } from "oxc-parser";
import { type Package, ROOT } from "../scripts/workspace.js";

interface Export {
  name: string;
  kind: "value" | "type";
  documented: boolean;
}

/** What may lie between a doc comment and its declaration. */
const BLANK = /^(\s|\/\/.*\n)*$/;

const nameOf = (node: ModuleExportName) => (node.type === "Literal" ? node.value : node.name);

function sourceOf(specifier: string, importer: string): string {
  if (specifier.startsWith(".")) return resolve(dirname(importer), specifier.replace(/\.js$/, ".ts"));
  const [, name, entry = "index"] = /^@vyre\/([\w-]+)(?:\/([\w-]+))?$/.exec(specifier) ?? [];
  if (!name) throw new Error(`${importer} makes ${specifier} a part of our surface`);
  return join(ROOT, "packages", name, "src", `${entry}.ts`);
}

function declared(node: Declaration, documented: boolean): Export[] {
  const ids = node.type === "VariableDeclaration" ? node.declarations.map(({ id }) => id) : [node.id];
  const kind = /^TS(Interface|TypeAlias)/.test(node.type) ? "type" : "value";
  return ids.flatMap((id) => (id?.type === "Identifier" ? [{ name: id.name, kind, documented }] : []));
}

/** What a source file exports, each followed to its declaration. */
export function exportsOf(file: string): Export[] {
  const text = readFileSync(file, "utf8");
  const { program, comments } = parseSync(file, text);
  const hasDoc = (start: number) =>
    comments.some(({ value, end }) => value.startsWith("*") && end <= start && BLANK.test(text.slice(end, start)));

  const all = program.body.flatMap((node): Export[] => {
    if (node.type === "ExportDefaultDeclaration")
      return [{ name: "default", kind: "value", documented: hasDoc(node.start) }];
    if (node.type !== "ExportAllDeclaration" && node.type !== "ExportNamedDeclaration") return [];
    const theirs = node.source ? exportsOf(sourceOf(node.source.value, file)) : [];
    const typeOnly = node.exportKind === "type";
    if (node.type === "ExportAllDeclaration") {
      if (node.exported) return [{ name: nameOf(node.exported), kind: "value", documented: hasDoc(node.start) }];
      return theirs.map((one) => (typeOnly ? { ...one, kind: "type" } : one));
    }
    if (node.declaration) return declared(node.declaration, hasDoc(node.start));
    return node.specifiers.map(({ local, exported, exportKind }) => {
      const origin = theirs.find(({ name }) => name === nameOf(local));
      const kind = typeOnly || exportKind === "type" ? "type" : (origin?.kind ?? "value");
      return { name: nameOf(exported), kind, documented: origin?.documented || hasDoc(node.start) };
    });
  });
  // Overloads declare a name several times, and the first carries the comment.
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

/** Each path that a package can be imported by, with its exports. A plain file has none. */
export function surfaceOf({ name, dir, exports = {} }: Package): { path: string; exports: Export[] }[] {
  return Object.entries(exports).map(([subpath, target]) => ({
    path: name + subpath.slice(1),
    exports:
      typeof target === "string" ? [] : exportsOf(join(dir, target.types.replace(/dist\/(.+)\.d\.ts$/, "src/$1.ts"))),
  }));
}
