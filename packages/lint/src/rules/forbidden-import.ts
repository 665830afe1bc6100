import { isShipped } from "../program/program.js";
import { fileOf } from "../program/source-file.js";
import type { Rule } from "./rule.js";

const FORBIDDEN =
  /^(child_process|cluster|dgram|dns|http|http2|https|inspector|net|tls|worker_threads)(\/|$)|^_(http|tls)_/;

/** A module has no process, socket or thread of its own. A native addon could have all three. */
export const forbiddenImport: Rule = {
  import({ node, specifier = "", target }, { report }) {
    // A dependency's requests reach the one way out, and the wall stops whatever else it tries.
    const isOwn = !isShipped(fileOf(node).path);
    if (isOwn && target?.kind === "builtin" && FORBIDDEN.test(target.name))
      report(node, "forbidden-import", { specifier });
    if (target?.kind === "file" && target.path.endsWith(".node")) report(node, "forbidden-import", { specifier });
  },
};
