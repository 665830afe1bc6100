import type { NodeOf } from "../program/source-file.js";
import { exportOf } from "./exports.js";
import { type ClassNode, constant, type Flow, ofNode, type Value } from "./value.js";
import { globalNamed } from "./variables.js";

/** The last property of an object literal that is written with this key. */
export function propertyOf(flow: Flow, owner: Value | undefined, key: string): NodeOf<"Property"> | undefined {
  if (owner?.kind !== "object") return undefined;
  return owner.node.properties.findLast(
    (node) => node.type === "Property" && flow.keyOf(node) === key,
  ) as NodeOf<"Property">;
}

function ofObject(flow: Flow, object: NodeOf<"ObjectExpression">, key: string): Value | undefined {
  for (let index = object.properties.length - 1; index >= 0; index--) {
    const node = object.properties[index];
    if (node?.type === "Property" && flow.keyOf(node) === key)
      return node.kind === "init" ? flow.evaluate(node.value) : undefined;
    if (node?.type !== "SpreadElement") continue;
    const spread = flow.evaluate(node.argument);
    const value = flow.member(spread, key);
    if (value || spread?.kind !== "object" || propertyOf(flow, spread, key)) return value;
  }
  return undefined;
}

function ofClass(flow: Flow, kind: "class" | "instance", node: ClassNode, key: string): Value | undefined {
  const entry = node.body.body.findLast(
    (part) => part.type !== "StaticBlock" && part.static === (kind === "class") && flow.keyOf(part) === key,
  );
  if (entry?.type === "MethodDefinition") return entry.kind === "get" ? undefined : flow.evaluate(entry.value);
  const field = entry?.type === "PropertyDefinition" ? flow.evaluate(entry.value) : undefined;
  // A field's first value is only a starting point.
  if (field && field.kind !== "constant") return field;
  const parent = flow.evaluate(node.superClass);
  return parent?.kind === "class" ? flow.member({ kind, node: parent.node }, key) : undefined;
}

/** What a property of a value is known to be. */
export function member(flow: Flow, owner: Value, key: string): Value | undefined {
  switch (owner.kind) {
    case "ctx":
      if (owner.path === "" && key === "name" && flow.name) return constant(flow.name);
      return owner.path.includes(".") ? undefined : { kind: "ctx", path: owner.path ? `${owner.path}.${key}` : key };
    case "node":
      if (owner.path === "") return globalNamed(key);
      return key === "default" && !owner.path.includes(".") ? owner : ofNode(`${owner.path}.${key}`);
    case "constant":
    case "prefix":
    case "response":
      return undefined;
    default:
      return (
        flow.bound(owner.node, key) ??
        flow.once(owner.node, `${owner.kind} ${key}`, () => {
          if (owner.kind === "object") return ofObject(flow, owner.node, key);
          if (owner.kind === "exports") return exportOf(flow, owner.node, key);
          if (owner.kind === "function") return undefined;
          if (owner.kind !== "array") return ofClass(flow, owner.kind, owner.node, key);
          const { elements } = owner.node;
          return /^\d+$/.test(key) && !elements.some((item) => item?.type === "SpreadElement")
            ? flow.evaluate(elements[Number(key)])
            : undefined;
        })
      );
  }
}
