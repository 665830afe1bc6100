import type { AnyNode } from "acorn";
import { type Flow, isNode } from "../flow/value.js";
import { arriving } from "../flow/variables.js";
import { isShipped } from "../program/program.js";
import { fileOf, parentOf, variableOf } from "../program/source-file.js";
import type { Rule } from "./rule.js";

const NETWORK = ["fetch", "WebSocket", "EventSource"];

/** The global that a node takes hold of: `fetch`, `globalThis.fetch`, or `{ fetch } = globalThis`. */
function globalAt(node: AnyNode, flow: Flow): string | undefined {
  if (node.type === "Identifier")
    return NETWORK.includes(node.name) && variableOf(node) === "global" ? node.name : undefined;
  if (node.type !== "MemberExpression" && node.type !== "Property") return undefined;
  const name = flow.keyOf(node) ?? "";
  if (!NETWORK.includes(name)) return undefined;
  return isNode(node.type === "Property" ? arriving(flow, node) : flow.evaluate(node.object), "") ? name : undefined;
}

/** The module's own code says where it goes through `ctx`. A dependency's `fetch` is led there for it. */
export const globalNetwork: Rule = {
  node(node, { flow, report }) {
    const name = globalAt(node, flow);
    const parent = name === undefined ? undefined : parentOf(node);
    const isProbe = parent?.type === "UnaryExpression" && parent.operator === "typeof";
    if (name && !isProbe && !isShipped(fileOf(node).path)) report(node, "global-network", { name });
  },
};
