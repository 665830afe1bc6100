import type { AnyNode } from "acorn";
import { isFunction, type NodeOf, parentOf, type Variable, variableOf } from "../program/source-file.js";
import { constant, type Flow, ofNode, type Value } from "./value.js";

/** The name in an import or an export, which may be written as a string. */
export const nameOf = (node: NodeOf<"Identifier" | "Literal">): string =>
  node.type === "Identifier" ? node.name : String(node.value);

/** The value that arrives at a name or a pattern, in a declaration, a parameter list or an assignment. */
export function arriving(flow: Flow, target: AnyNode): Value | undefined {
  const parent = parentOf(target);
  switch (parent?.type) {
    case "VariableDeclarator":
      return flow.evaluate(parent.init);
    case "AssignmentExpression":
      return ["=", "??=", "||="].includes(parent.operator) ? flow.evaluate(parent.right) : undefined;
    case "AssignmentPattern":
    case "ObjectPattern":
      return arriving(flow, parent);
    case "RestElement":
      return parentOf(parent)?.type === "ObjectPattern" ? arriving(flow, parent) : undefined;
    case "Property":
      return flow.member(arriving(flow, parent), flow.keyOf(parent));
    case "ArrayPattern":
      return flow.member(arriving(flow, parent), String((parent.elements as unknown[]).indexOf(target)));
    default:
      return flow.bound(target);
  }
}

function fromImport(flow: Flow, specifier: AnyNode): Value | undefined {
  const declaration = parentOf(specifier) as NodeOf<"ImportDeclaration">;
  const all = flow.imported(String(declaration.source.value), declaration, "import");
  if (specifier.type === "ImportNamespaceSpecifier") return all;
  return flow.member(all, specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : "default");
}

function held(flow: Flow, { declaration: node, writes }: Variable): Value | undefined {
  if (writes.length > 0) {
    const values = writes.map((name) => arriving(flow, name));
    // A variable that changes has no one value, but `let ctx; ... ctx = given` still holds ctx whenever it is used.
    return writes.length === 1 ? values[0] : values.find((value) => value?.kind === "ctx" || value?.kind === "node");
  }
  if (parentOf(node)?.type === "ImportDeclaration") return fromImport(flow, node);
  if (isFunction(node)) return { kind: "function", node };
  return node.type === "ClassDeclaration" || node.type === "ClassExpression" ? { kind: "class", node } : undefined;
}

/** A global by name. `globalThis` has the empty path, so that `globalThis.fetch` is `fetch`. */
export function globalNamed(name: string): Value {
  if (name === "undefined") return constant(undefined);
  return ofNode(name === "globalThis" || name === "global" ? "" : name);
}

/** The value of a name, where it is used or where it is declared. */
export function named(flow: Flow, node: NodeOf<"Identifier">): Value | undefined {
  const variable = variableOf(node);
  if (variable === "global") return globalNamed(node.name);
  return variable && flow.once(variable, "", () => held(flow, variable));
}
