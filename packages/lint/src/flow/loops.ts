import type { AnyNode } from "acorn";
import { isFunction, parentOf, variableOf } from "../program/source-file.js";
import type { Flow, Value } from "./value.js";

const VISITS_EACH = ["forEach", "map", "flatMap"];

/** The list that a name runs over: `for (const name of list)`, or `list.forEach((name) => ...)`. */
function listOf(flow: Flow, node: AnyNode): AnyNode | undefined {
  const variable = variableOf(node);
  if (typeof variable !== "object") return undefined;
  const { name, declaration } = variable;
  const outer = parentOf(declaration);
  if (isFunction(declaration)) {
    const method = declaration.params[0] === name && outer?.type === "CallExpression" ? outer.callee : undefined;
    return method?.type === "MemberExpression" && VISITS_EACH.includes(flow.keyOf(method) ?? "")
      ? method.object
      : undefined;
  }
  const loop = outer && parentOf(name) === declaration ? parentOf(outer) : undefined;
  return loop?.type === "ForOfStatement" && loop.left === outer ? loop.right : undefined;
}

/** What an expression is in each turn of a loop over a written list, such as `part` or `part.register`. */
export function inEachTurn(flow: Flow, node: AnyNode): (Value | undefined)[] {
  const isMember = node.type === "MemberExpression";
  const list = flow.evaluate(listOf(flow, isMember ? node.object : node));
  const items = list?.kind === "array" ? list.node.elements.map(flow.evaluate) : [];
  return isMember ? items.map((item) => flow.member(item, flow.keyOf(node))) : items;
}
