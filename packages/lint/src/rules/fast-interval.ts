import { LIMITS } from "@vyre/contract";
import { constant, isNode } from "../flow/value.js";
import type { Rule } from "./rule.js";

/** Timers faster than a minute keep a module awake for nothing. */
export const fastInterval: Rule = {
  node(node, { flow, report }) {
    if (node.type !== "CallExpression" || node.arguments[0]?.type === "SpreadElement") return;
    const callee = flow.evaluate(node.callee);
    const takesDelayFirst = isNode(callee, "node:timers/promises.setInterval", "node:timers.promises.setInterval");
    if (!takesDelayFirst && !isNode(callee, "setInterval", "node:timers.setInterval")) return;
    const written = node.arguments[takesDelayFirst ? 0 : 1];
    const delay = written ? flow.evaluate(written) : constant(1);
    const ms = delay?.kind === "constant" ? Number(delay.value) : Number.NaN;
    if (ms < LIMITS.intervalMs) report(node, "fast-interval", { ms });
  },
};
