import type { Import } from "../flow/uses.js";
import type { Rule } from "./rule.js";

/** Whether an import is of one of Vyre's packages, or climbs out of the folder towards Vyre's own files. */
export function isVyres({ specifier = "", target }: Import): boolean {
  return (
    /^(@vyre\/|vyre(\/|$))/.test(specifier) ||
    (target?.kind === "outside" && /\/(core|module-sdk|\.?vyre)\//.test(specifier))
  );
}

/** Only the folder is copied when a module is added, and only `ctx` leads to Vyre. */
export const outsideImport: Rule = {
  import(site, { report }) {
    const { node, specifier = "", target } = site;
    if (isVyres(site)) report(node, "vyre-import", { specifier });
    else if (target?.kind === "outside") report(node, "outside-import", { specifier });
  },
};
