import type { AnyNode } from "acorn";
import { fileOf, isFunction, type NodeOf, within } from "../program/source-file.js";
import { type Flow, isNode, type Value } from "./value.js";
import { nameOf } from "./variables.js";

/** The name that a declaration gives to `key`, if it declares it. */
function declared(declaration: AnyNode, key: string): AnyNode | undefined {
  const targets = declaration.type === "VariableDeclaration" ? declaration.declarations.map(({ id }) => id) : [];
  if (isFunction(declaration) || declaration.type === "ClassDeclaration")
    targets.push(declaration.id as NodeOf<"Identifier">);
  const { declarations } = fileOf(declaration);
  return targets.flatMap(within).find((node) => declarations.get(node)?.name === key);
}

/** `module.exports = ...`, `module.exports.key = ...` and `exports.key = ...`, at the top of a file. */
function assigned(flow: Flow, program: NodeOf<"Program">, key: string): Value | undefined {
  for (const statement of program.body.toReversed()) {
    const node = statement.type === "ExpressionStatement" ? statement.expression : undefined;
    if (node?.type !== "AssignmentExpression" || node.left.type !== "MemberExpression") continue;
    const target = flow.evaluate(node.left);
    if (isNode(target, `exports.${key}`, `module.exports.${key}`)) return flow.evaluate(node.right);
    if (!isNode(target, "module.exports")) continue;
    const whole = flow.evaluate(node.right);
    return key === "default" || key === "module.exports" ? whole : flow.member(whole, key);
  }
  return key === "default" && !program.body.some(({ type }) => type.startsWith("Export"))
    ? { kind: "exports", node: program }
    : undefined;
}

/** One export of a file, ES module or CommonJS. The key `module.exports` is what `require` gives, where a file sets it. */
export function exportOf(flow: Flow, program: NodeOf<"Program">, key: string): Value | undefined {
  const from = (source: NodeOf<"Literal">) => flow.imported(String(source.value), source, "import");
  const stars: NodeOf<"Literal">[] = [];
  for (const node of program.body) {
    if (node.type === "ExportDefaultDeclaration" && key === "default") return flow.evaluate(node.declaration);
    if (node.type === "ExportAllDeclaration") {
      if (node.exported && nameOf(node.exported) === key) return from(node.source);
      if (!node.exported && key !== "default") stars.push(node.source);
    }
    if (node.type !== "ExportNamedDeclaration") continue;
    const local = node.specifiers.find(({ exported }) => nameOf(exported) === key)?.local;
    if (local) return node.source ? flow.member(from(node.source), nameOf(local)) : flow.evaluate(local);
    const name = node.declaration && declared(node.declaration, key);
    if (name) return flow.evaluate(name);
  }
  return stars.map((source) => flow.member(from(source), key)).find(Boolean) ?? assigned(flow, program, key);
}
