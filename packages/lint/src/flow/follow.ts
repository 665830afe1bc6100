import type { AnyNode } from "acorn";
import { type NodeOf, type SourceFile, within } from "../program/source-file.js";
import { inEachTurn } from "./loops.js";
import { propertyOf } from "./members.js";
import type { Flow, FunctionNode, Value } from "./value.js";
import { nameOf } from "./variables.js";

/** Each pass carries `ctx` through one more shared variable or property. Calls need no extra pass. */
const MAX_PASSES = 8;

/** The entry's `start`. It is `"absent"` only when that is certain, and `undefined` when it cannot be told. */
export function findStart(flow: Flow, entry: SourceFile): FunctionNode | "absent" | undefined {
  const written = entry.ast.body.find((node) => node.type === "ExportDefaultDeclaration")?.declaration;
  const isExported =
    written || entry.nodes.some((node) => "exported" in node && node.exported && nameOf(node.exported) === "default");
  if (!isExported) return "absent";
  // A wrapper that cannot be seen into, such as defineModule({ start }), is taken to pass its argument on.
  const module =
    flow.member({ kind: "exports", node: entry.ast }, "default") ??
    (written?.type === "CallExpression" ? flow.evaluate(written.arguments[0]) : undefined);
  const start = flow.member(module, "start");
  if (start?.kind === "function") return start.node;
  const isPlain =
    module?.kind === "object" && module.node.properties.every((node) => node.type === "Property" && !node.computed);
  const isBare =
    module?.kind === "function" || module?.kind === "constant" || (isPlain && !propertyOf(flow, module, "start"));
  const isAssigned = entry.nodes.some(
    (node) =>
      node.type === "AssignmentExpression" &&
      node.left.type === "MemberExpression" &&
      flow.keyOf(node.left) === "start",
  );
  return isBare && !isAssigned ? "absent" : undefined;
}

/** Whether a value is `ctx`, or a small bag of things with `ctx` among them. */
function carriesCtx(flow: Flow, value: Value | undefined, depth = 2): value is Value {
  if (value?.kind === "ctx") return true;
  if (value?.kind === "instance") return flow.bound(value.node) !== undefined;
  if (value?.kind !== "object" || depth === 0) return false;
  const holds = (node: NodeOf<"Property" | "SpreadElement">) =>
    carriesCtx(flow, flow.evaluate(node.type === "Property" ? node.value : node.argument), depth - 1);
  return Boolean(
    flow.bound(value.node) ??
      flow.once(value.node, `carries ${depth}`, () => (value.node.properties.some(holds) ? value : undefined)),
  );
}

/** The functions that a call may enter, and the arguments that they are given. */
function entered(flow: Flow, call: NodeOf<"CallExpression" | "NewExpression">): [FunctionNode[], AnyNode[]] {
  const { callee, arguments: args } = call;
  if (callee.type === "MemberExpression" && ["call", "bind"].includes(flow.keyOf(callee) ?? "")) {
    const target = flow.evaluate(callee.object);
    if (target?.kind === "function") return [[target.node], args.slice(1)];
  }
  const known = flow.evaluate(callee);
  const targets = (known ? [known] : inEachTurn(flow, callee)).map((target) =>
    target?.kind === "class" ? flow.member({ kind: "instance", node: target.node }, "constructor") : target,
  );
  return [targets.flatMap((target) => (target?.kind === "function" ? target.node : [])), args];
}

/** Teaches the flow where `ctx` goes, starting from the first parameter of `start`. */
export function followCtx(flow: Flow, start: FunctionNode, files: SourceFile[]): void {
  const queue: AnyNode[] = [];
  let hasLearned = false;

  function pass(fn: FunctionNode, index: number, value: Value): void {
    const parameter = fn.params[index];
    if (!parameter || !flow.bind(parameter, "", value)) return;
    hasLearned = true;
    queue.push(fn);
  }

  function visit(node: AnyNode): void {
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      const value = flow.evaluate(node.right);
      if (!carriesCtx(flow, value)) return;
      const [owner, key] = [flow.evaluate(node.left.object), flow.keyOf(node.left)];
      if (!owner || !("node" in owner) || !key || !flow.bind(owner.node, key, value)) return;
      flow.bind(owner.node, "", value);
      hasLearned = true;
    }
    if ((node.type !== "CallExpression" && node.type !== "NewExpression") || node.arguments.length === 0) return;
    const [targets, args] = entered(flow, node);
    if (targets.length === 0) return;
    for (const [index, argument] of args.entries()) {
      if (argument.type === "SpreadElement") return;
      const value = flow.evaluate(argument);
      if (carriesCtx(flow, value)) for (const target of targets) pass(target, index, value);
    }
  }

  pass(start, 0, { kind: "ctx", path: "" });
  for (let passes = 0; hasLearned && passes < MAX_PASSES; passes++) {
    for (let fn = queue.pop(); fn; fn = queue.pop()) within(fn).forEach(visit);
    hasLearned = false;
    for (const file of files) file.nodes.forEach(visit);
  }
}
