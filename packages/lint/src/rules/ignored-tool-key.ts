import { propertyOf } from "../flow/members.js";
import type { Rule } from "./rule.js";

/** What other SDKs call the keys of a tool. */
const ELSEWHERE = {
  input: ["inputSchema", "input_schema", "parameters", "params", "schema"],
  output: ["outputSchema"],
  run: ["handler", "execute"],
};

/** A schema under another name is never read, so the tool takes any input and agents see no arguments. */
export const ignoredToolKey: Rule = {
  door({ member, subject: tool = "a tool", args: [, definition] }, { flow, report }) {
    if (member !== "tool") return;
    for (const [meant, keys] of Object.entries(ELSEWHERE)) {
      if (propertyOf(flow, definition, meant) ?? flow.member(definition, meant)) continue;
      for (const key of keys) {
        const at = propertyOf(flow, definition, key);
        if (at) report(at, "ignored-tool-key", { tool, key, meant });
      }
    }
  },
};
