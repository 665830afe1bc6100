import { propertyOf } from "../flow/members.js";
import { startOf, stringOf } from "../flow/value.js";
import type { Rule } from "./rule.js";

/** `ctx.fetch` only reads. What sends data must pass the Gate. */
export const fetchMethod: Rule = {
  door({ node, member, args: [, init] }, { flow, report }) {
    if (member !== "fetch") return;
    const method = stringOf(flow.member(init, "method"))?.toUpperCase() ?? "GET";
    const body = flow.member(init, "body");
    // A body that is only a name may well hold nothing.
    const isBuilt = propertyOf(flow, init, "body")?.value.type === "CallExpression";
    const hasBody = isBuilt || startOf(body) !== undefined || body?.kind === "object";
    if (hasBody || (method !== "GET" && method !== "HEAD")) report(node, "fetch-method", {});
  },
};
