import { propertyOf } from "../flow/members.js";
import type { Rule } from "./rule.js";

/** Who may call a tool is said in the manifest, where the person sees it. A module never asks for presence. */
export const toolKeys: Rule = {
  door({ node, member, subject: tool = "a tool", args: [, definition] }, { flow, report }) {
    if (member !== "tool") return;
    for (const key of ["presence", "internal", "hook", "callers"]) {
      const at = propertyOf(flow, definition, key) ?? (flow.member(definition, key) && node);
      if (at && key === "presence") report(at, "presence", { tool });
      else if (at) report(at, "reserved-tool-key", { tool, key });
    }
  },
};
