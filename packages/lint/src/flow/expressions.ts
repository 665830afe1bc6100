import type { AnyNode } from "acorn";
import { enclosing, isFunction, parentOf } from "../program/source-file.js";
import { calculated, joined } from "./arithmetic.js";
import { resultOf } from "./calls.js";
import { type ClassNode, constant, type Flow, stringOf, type Value } from "./value.js";
import { named } from "./variables.js";

/** `this` is the object or the class whose method it is written in. */
function receiver(node: AnyNode): Value | undefined {
  const scope = enclosing(
    node,
    (outer) => outer.type === "PropertyDefinition" || (isFunction(outer) && outer.type !== "ArrowFunctionExpression"),
  );
  const entry = scope && isFunction(scope) ? parentOf(scope) : scope;
  const owner = entry && parentOf(entry);
  if (owner?.type === "ObjectExpression") return { kind: "object", node: owner };
  if (!owner || (entry.type !== "MethodDefinition" && entry.type !== "PropertyDefinition")) return undefined;
  return { kind: entry.static ? "class" : "instance", node: parentOf(owner) as ClassNode };
}

/** Of two branches, only `ctx` or a part of Node is worth following. */
function either(flow: Flow, ...branches: AnyNode[]): Value | undefined {
  return branches.map(flow.evaluate).find((value) => value?.kind === "ctx" || value?.kind === "node");
}

/** What an expression is known to be. */
export function evaluate(flow: Flow, node: AnyNode): Value | undefined {
  switch (node.type) {
    case "Literal":
      return node.regex ? undefined : constant(node.value);
    case "TemplateLiteral":
      return joined(
        node.quasis.flatMap(({ value, tail }, index) => [
          constant(value.cooked),
          ...(tail ? [] : [flow.evaluate(node.expressions[index])]),
        ]),
      );
    case "BinaryExpression":
      return calculated(node.operator, flow.evaluate(node.left), flow.evaluate(node.right));
    case "Identifier":
      return named(flow, node);
    case "MemberExpression":
      return flow.member(flow.evaluate(node.object), flow.keyOf(node));
    case "CallExpression":
    case "NewExpression":
      return flow.once(node, "result", () => resultOf(flow, node));
    case "ImportExpression":
      return flow.imported(stringOf(flow.evaluate(node.source)), node, "import");
    case "ObjectExpression":
      return { kind: "object", node };
    case "ArrayExpression":
      return { kind: "array", node };
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return { kind: "function", node };
    case "ClassDeclaration":
    case "ClassExpression":
      return { kind: "class", node };
    case "ThisExpression":
      return receiver(node);
    case "Super":
      return flow.evaluate(
        (
          enclosing(node, ({ type }) => type === "ClassDeclaration" || type === "ClassExpression") as
            | ClassNode
            | undefined
        )?.superClass,
      );
    case "AwaitExpression":
      return flow.evaluate(node.argument);
    case "ChainExpression":
      return flow.evaluate(node.expression);
    case "SequenceExpression":
      return flow.evaluate(node.expressions.at(-1));
    case "AssignmentExpression":
      return node.operator === "=" ? flow.evaluate(node.right) : undefined;
    case "LogicalExpression":
      return node.operator === "&&" ? either(flow, node.right) : either(flow, node.left, node.right);
    case "ConditionalExpression":
      return either(flow, node.consequent, node.alternate);
    default:
      return undefined;
  }
}
