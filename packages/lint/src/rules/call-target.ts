import { BUILT_IN_SERVICES } from "@vyre/manifest/core";
import { stringOf } from "../flow/value.js";
import type { Rule } from "./rule.js";

/** Some calls cannot work whatever `needs.tools` lists: to Vyre's own tools, and to own tools that do not exist. */
export const callTarget: Rule = {
  door({ node, member, args }, { manifest, report }) {
    const tool = stringOf(args[0]);
    if (member !== "call" || tool === undefined) return;
    const [owner = ""] = tool.split(".", 1);
    const own = manifest.does?.tools?.map((entry) => (typeof entry === "string" ? { name: entry } : entry));
    const entry = own?.filter(({ name }) => name === tool)[0];
    if (owner === manifest.name && !entry) report(node, "unknown-tool", { where: "ctx.call", tool });
    else if (BUILT_IN_SERVICES.includes(owner) || entry?.reach === "modules")
      report(node, "call-not-declared", { tool });
  },
};
