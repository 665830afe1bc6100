import type { Place } from "@vyre/findings";
import { type AnyNode, type Program, parse } from "acorn";
import { analyze, type Scope } from "eslint-scope";

/** The node with one of these types. */
export type NodeOf<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;

/** One parsed file, with its scopes worked out. */
export interface SourceFile {
  path: string;
  text: string;
  ast: Program;
  /** Every node, each before those inside it. */
  nodes: AnyNode[];
  /** The offset of each line, once a place has been asked for. */
  lineStarts?: number[];
}

/** What is kept of a variable. Holding on to the scopes themselves takes more memory than the syntax tree. */
export interface Variable {
  /** Its name where it is first declared. */
  name: AnyNode;
  /** The function, class, import specifier or declarator that declares it. */
  declaration: AnyNode;
  /** The names at which it is given a value. A parameter is one. */
  writes: AnyNode[];
}

/** Kept on the node itself: a bundle has a million nodes, and a map beside them doubles the time. */
interface Links {
  parent?: AnyNode;
  file: SourceFile;
  /** The node and everything inside it are `file.nodes.slice(from, to)`. */
  from: number;
  to: number;
  variable: Variable | "global" | undefined;
}

const linksOf = (node: AnyNode): Links => (node as AnyNode & { links: Links }).links;

export const parentOf = (node: AnyNode): AnyNode | undefined => linksOf(node).parent;

export const fileOf = (node: AnyNode): SourceFile => linksOf(node).file;

/** What a name refers to or declares. Any other node, such as the key of a property, gives `undefined`. */
export const variableOf = (node: AnyNode): Links["variable"] => linksOf(node).variable;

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
  const links: Links = { parent, file, from: file.nodes.length, to: 0, variable: undefined };
  file.nodes.push(node);
  // Only the scope analysis reads it, and it is an array on every node.
  node.range = undefined;
  for (const value of Object.values(node)) {
    if (typeof value !== "object" || value === null) continue;
    if (typeof value.type === "string") link(value, node, file);
    else if (Array.isArray(value)) for (const item of value) if (item?.type) link(item, node, file);
  }
  links.to = file.nodes.length;
  (node as AnyNode & { links: Links }).links = links;
}

function linkNames({ references, variables }: Scope): void {
  for (const { identifier, resolved } of references) if (!resolved) linksOf(identifier as AnyNode).variable = "global";
  for (const { defs, identifiers, references: uses } of variables) {
    const [first] = defs;
    if (!first) continue;
    const name = first.name as AnyNode;
    const writes = new Set(uses.filter((use) => use.isWrite()).map(({ identifier }) => identifier as AnyNode));
    if (first.type === "Parameter") writes.add(name);
    const variable: Variable = { name, declaration: first.node as AnyNode, writes: [...writes] };
    for (const identifier of identifiers) linksOf(identifier as AnyNode).variable ??= variable;
    for (const { identifier } of uses) linksOf(identifier as AnyNode).variable = variable;
  }
}

/** @throws acorn's `SyntaxError`, or a `RangeError` for code that nests too deeply. */
export function parseFile(path: string, text: string, sourceType: "module" | "commonjs"): SourceFile {
  const ast = parse(text, { ecmaVersion: "latest", sourceType, ranges: true });
  const { scopes } = analyze(ast as Parameters<typeof analyze>[0], {
    ecmaVersion: 2026,
    sourceType,
    ignoreEval: true,
    fallback: "iteration",
  });
  const file: SourceFile = { path, text, ast, nodes: [] };
  link(ast, undefined, file);
  scopes.forEach(linkNames);
  return file;
}
