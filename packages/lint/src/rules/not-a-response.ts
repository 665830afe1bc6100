import { arriving } from "../flow/variables.js";
import { parentOf } from "../program/source-file.js";
import type { Rule } from "./rule.js";

const OF_BOTH = {
  ok: "Compare status, as in answer.status >= 400.",
  "headers.get": 'Read a header by its lowercase name, as in answer.headers["content-type"].',
};
const READ_BODY = "Read answer.body, which is already parsed when it is JSON.";

/** For each door, what a `Response` has and its answer lacks, with what to write instead. */
const LACKS: Record<string, Map<string, string>> = {
  fetch: new Map(Object.entries(OF_BOTH)),
  "vault.request": new Map(Object.entries({ ...OF_BOTH, json: READ_BODY, text: READ_BODY })),
};
const FIRST_KEYS = ["ok", "headers", "json", "text"];

/** `if (!answer.ok) throw ...` refuses every time, and conformance takes a coded refusal for an answer. */
export const notAResponse: Rule = {
  node(node, { flow, report }) {
    if (node.type !== "MemberExpression" && node.type !== "Property") return;
    const first = flow.keyOf(node) ?? "";
    const outer = parentOf(node);
    if (!FIRST_KEYS.includes(first) || outer?.type === "ObjectExpression") return;
    const owner = node.type === "Property" ? arriving(flow, node) : flow.evaluate(node.object);
    if (owner?.kind !== "response") return;
    const key = first === "headers" && outer?.type === "MemberExpression" ? `headers.${flow.keyOf(outer)}` : first;
    const hint = LACKS[owner.member]?.get(key);
    if (hint) report(node, "not-a-response", { member: owner.member, key, hint });
  },
};
