import type { Rule } from "./rule.js";

/** A deprecated key still works, with a warning. A key that is built in only never does. */
export const retiredKeys: Rule = ({ apiVersion, does, shows, needs, replaces }, report) => {
  const deprecated = (what: string, value: unknown, instead: string) => {
    if (value !== undefined) report(what.split("."), "deprecated", { what, instead });
  };
  const builtIn = (where: string, value: unknown, hint = "") => {
    if (value !== undefined) report(where.split("."), "built-in-only", { where, hint });
  };
  deprecated("apiVersion", apiVersion, '"vyre": "1"');
  deprecated("does.senders", does?.senders, "outward on the tool");
  deprecated("shows.cli", shows?.cli, "does.commands");
  builtIn("does.providers", does?.providers);
  builtIn("shows.streams", shows?.streams);
  builtIn("needs.vault", needs?.vault, " Use needs.credentials with ctx.vault.request instead.");
  if (replaces !== undefined) report(["replaces"], "replaces", {});
};
