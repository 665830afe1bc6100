import type { Rule } from "./rule.js";

const INTERNAL = /^(config|route|upgrade|provider)(?=\.|$)|^vault\.fetch$/;

/** Some members of `ctx` are on their way out, and some were never for an added module. */
export const retiredMember: Rule = {
  door({ node, member }, { report }) {
    const internal = INTERNAL.exec(member)?.[0];
    if (internal) report(node, "internal-member", { member: internal });
    if (member === "memory.teach")
      report(node, "deprecated", { what: "ctx.memory.teach", instead: "ctx.memory.write" });
  },
};
