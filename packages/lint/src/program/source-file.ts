import type { Place } from "@vyre/manifest/core";
import { type AnyNode, type Program, parse } from "acorn";
import { analyze, type Variable } from "eslint-scope";

/** The node with one of these types. */
export type NodeOf<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;

/** One parsed file, with its scopes worked out. */
export interface SourceFile {
  path: string;
  text: string;
  ast: Program;
  /** Every node, each before those inside it. */
  nodes: AnyNode[];
  /** What each name that is read or written refers to: a variable, or `null` for a global. */
  references: Map<AnyNode, Variable | null>;
  /** The variable that each declaring name makes. */
  declarations: Map<AnyNode, Variable>;
  /** The names at which each variable is given a value. */
  writes: Map<Variable, Set<AnyNode>>;
  /** The offset of each line, once a place has been asked for. */
  lineStarts?: number[];
}

/** Kept on the node itself: a bundle has a million nodes, and a map beside them doubles the time. */
interface Links {
  parent?: AnyNode;
  file: SourceFile;
  /** The node and everything inside it are `file.nodes.slice(from, to)`. */
  from: number;
  to: number;
}

const linksOf = (node: AnyNode): Links => (node as AnyNode & { links: Links }).links;

export const parentOf = (node: AnyNode): AnyNode | undefined => linksOf(node).parent;

export const fileOf = (node: AnyNode): SourceFile => linksOf(node).file;

/** A node and everything inside it. */
export const within = (node: AnyNode): AnyNode[] => fileOf(node).nodes.slice(linksOf(node).from, linksOf(node).to);

/** The nearest node around this one that passes a test. */
export function enclosing(node: AnyNode, test: (outer: AnyNode) => boolean): AnyNode | undefined {
  let outer = parentOf(node);
  while (outer && !test(outer)) outer = parentOf(outer);
  return outer;
}

export const isFunction = (
  node: AnyNode,
): node is NodeOf<"FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression"> =>
  node.type === "FunctionDeclaration" || node.type === "FunctionExpression" || node.type === "ArrowFunctionExpression";

export function placeOf(node: AnyNode): Place {
  const file = fileOf(node);
  file.lineStarts ??= [0, ...Array.from(file.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const starts = file.lineStarts;
  let [line, after] = [0, starts.length];
  while (after - line > 1) {
    const middle = (line + after) >> 1;
    if ((starts[middle] ?? 0) <= node.start) line = middle;
    else after = middle;
  }
  return { file: file.path, line: line + 1, column: node.start - (starts[line] ?? 0) + 1 };
}

function link(node: AnyNode, parent: AnyNode | undefined, file: SourceFile): void {
  const links: Links = { parent, file, from: file.nodes.length, to: 0 };
  file.nodes.push(node);
  for (const value of Object.values(node)) {
    if (typeof value !== "object" || value === null) continue;
    if (typeof value.type === "string") link(value, node, file);
    else if (Array.isArray(value)) for (const item of value) if (item?.type) link(item, node, file);
  }
  links.to = file.nodes.length;
  (node as AnyNode & { links: Links }).links = links;
}

/** @throws acorn's `SyntaxError`, or a `RangeError` for code that nests too deeply. */
export function parseFile(path: string, text: string, sourceType: "module" | "commonjs"): SourceFile {
  const ast = parse(text, { ecmaVersion: "latest", sourceType, ranges: true });
  const scopes = analyze(ast as Parameters<typeof analyze>[0], {
    ecmaVersion: 2026,
    sourceType,
    ignoreEval: true,
    fallback: "iteration",
  });
  const file: SourceFile = {
    path,
    text,
    ast,
    nodes: [],
    references: new Map(),
    declarations: new Map(),
    writes: new Map(),
  };
  for (const scope of scopes.scopes) {
    for (const { identifier, resolved } of scope.references) file.references.set(identifier as AnyNode, resolved);
    for (const variable of scope.variables) {
      const writes = variable.references.filter((use) => use.isWrite()).map(({ identifier }) => identifier as AnyNode);
      if (writes.length > 0) file.writes.set(variable, new Set(writes));
      for (const name of variable.identifiers) file.declarations.set(name as AnyNode, variable);
    }
  }
  link(ast, undefined, file);
  return file;
}
