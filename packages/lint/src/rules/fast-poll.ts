import { LIMITS } from "@vyre/contract";
import type { AnyNode } from "acorn";
import { type Flow, isNode } from "../flow/value.js";
import { enclosing, parentOf, within } from "../program/source-file.js";
import type { Rule } from "./rule.js";

/** Whether a timeout's callback is a function that the timeout is set in, or calls one. */
function renewsItself(flow: Flow, timeout: AnyNode, written: AnyNode | undefined): boolean {
  const callback = flow.evaluate(written);
  if (callback?.kind !== "function") return false;
  const calls = within(callback.node).filter((node) => node.type === "CallExpression");
  return [callback, ...calls.map(({ callee }) => flow.evaluate(callee))].some(
    (run) => run?.kind === "function" && enclosing(timeout, (outer) => outer === run.node),
  );
}

/**
 * A timeout that sets itself again is an interval that conformance cannot see. A retry looks the same, so this only
 * warns, and only when the timeout is kept for `stop` to clear: conformance finds a poll that is not.
 */
export const fastPoll: Rule = {
  node(node, { flow, report }) {
    if (node.type !== "CallExpression" || parentOf(node)?.type !== "AssignmentExpression") return;
    if (!isNode(flow.evaluate(node.callee), "setTimeout", "node:timers.setTimeout")) return;
    const [callback, written] = node.arguments;
    const delay = flow.evaluate(written);
    const ms = delay?.kind === "constant" ? Number(delay.value) : Number.NaN;
    if (ms < LIMITS.intervalMs && renewsItself(flow, node, callback)) report(node, "fast-poll", { ms });
  },
};
