import type { AnyNode } from "acorn";
import type { NodeOf, SourceFile } from "../program/source-file.js";

export type ClassNode = NodeOf<"ClassDeclaration" | "ClassExpression">;
export type FunctionNode = NodeOf<"FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression">;

/** What an expression is known to be without running it. Wherever nothing is known, there is `undefined`. */
export type Value =
  | { kind: "constant"; value: unknown }
  /** A string of which only the start is known. */
  | { kind: "prefix"; text: string }
  /** `ctx`, or a member of it such as `events.emit`. */
  | { kind: "ctx"; path: string }
  /** What one of the two doors to the web answers. */
  | { kind: "response"; member: "fetch" | "vault.request" }
  /** Something of Node's: a global such as `process.getBuiltinModule`, or an export such as `node:module.createRequire`. */
  | { kind: "node"; path: string }
  | { kind: "object"; node: NodeOf<"ObjectExpression"> }
  | { kind: "array"; node: NodeOf<"ArrayExpression"> }
  | { kind: "function"; node: FunctionNode }
  | { kind: "class" | "instance"; node: ClassNode }
  /** Everything that a file exports. */
  | { kind: "exports"; node: SourceFile["ast"] };

export const constant = (value: unknown): Value => ({ kind: "constant", value });

export const ofNode = (path: string): Value => ({ kind: "node", path });

export const isNode = (value: Value | undefined, ...paths: string[]): boolean =>
  value?.kind === "node" && paths.includes(value.path);

export const stringOf = (value: Value | undefined): string | undefined =>
  value?.kind === "constant" && typeof value.value === "string" ? value.value : undefined;

/** The start of a string, which may be all of it. */
export const startOf = (value: Value | undefined): string | undefined =>
  value?.kind === "prefix" ? value.text : stringOf(value);

/** What is known of one module's values. `ctx` is followed through names, calls, classes and files. */
export interface Flow {
  /** The module's name, which `ctx.name` gives. */
  name?: string;
  /** How to work out each export of a file. The names are listed once. */
  exports: Map<AnyNode, Map<string, () => Value | undefined>>;
  evaluate(node: AnyNode | null | undefined): Value | undefined;
  member(owner: Value | undefined, key: string | undefined): Value | undefined;
  /** The key of a property or a member expression. */
  keyOf(node: NodeOf<"Property" | "MemberExpression" | "MethodDefinition" | "PropertyDefinition">): string | undefined;
  /** What a specifier gives in the file of a node. */
  imported(specifier: string | undefined, at: AnyNode, loader: "import" | "require"): Value | undefined;
  /** Works a value out once. A cycle, or a chain too long to follow, gives `undefined`. */
  once(subject: object, key: string, work: () => Value | undefined): Value | undefined;
  /** What has been seen to flow into a variable (under the key `""`), a parameter, or a property of an object. */
  bound(subject: object, key?: string): Value | undefined;
  /** Records such a flow. The first one stands, and the answer says whether this was it. */
  bind(subject: object, key: string, value: Value): boolean;
}
