import type { Rule } from "./rule.js";

/** The entry's default export has `start(ctx)`. */
export const noStart: Rule = {
  module({ entry, start, report }) {
    if (!entry || start !== "absent") return;
    const written = entry.ast.body.find(({ type }) => type === "ExportDefaultDeclaration");
    report(written ?? entry.ast, "no-start", { path: entry.path });
  },
};
