import { problem, warning } from "./wording.js";

/** What can be wrong with a module's code. The linter finds these by reading it. */
export const CODE_CODES = {
  "syntax-error": problem("this is not valid JavaScript: <reason>", "Correct it. Ship TypeScript or JSX built."),
  "no-start": problem(
    "<path> has no default export with start(ctx)",
    "Write it as an ES module: export default { start(ctx) { ... } }.",
  ),
  "forbidden-import": problem(
    "imports <specifier>; a module has no process, socket or thread of its own",
    "Use ctx.fetch, ctx.vault.request or ctx.call.",
  ),
  "vyre-import": problem("imports <specifier>; a module never imports Vyre's files", "Remove the import and use ctx."),
  "outside-import": problem(
    "imports <specifier>, which is outside the module folder",
    "Copy what you need into your folder.",
  ),
  "missing-import": problem("imports <specifier>, which is not a file in the module folder", "<hint>"),
  "unshipped-package": problem(
    "imports <specifier>, a package that the module folder does not ship",
    "Adding a module installs nothing: bundle the package, or ship it in the folder's node_modules.",
  ),
  "computed-import": warning(
    "imports a name that is computed, so it cannot be checked",
    "Write the name out. The sandbox refuses whatever is outside the folder.",
  ),
  "global-network": problem(
    "uses the global <name>; a module has no process, socket or thread of its own",
    "Use ctx.fetch, ctx.vault.request or ctx.call.",
  ),
  "internal-member": problem("ctx.<member> is built in only in 0.2", "Use only the documented members of ctx."),
  presence: problem(
    "<tool> asks for presence, which a module never does",
    'Remove presence. Use reach "asked", or outward for an act outside.',
  ),
  "reserved-tool-key": problem(
    "<tool> sets <key>, which is kept for Vyre's own tools",
    "Remove it. Who may call a tool is its reach, under does.tools.",
  ),
  "ignored-tool-key": warning("<tool> sets <key>, which ctx.tool ignores", "Name it <meant>."),
  "not-a-response": warning("the answer of ctx.<member> is not a Response, and has no <key>", "<hint>"),
  "fast-poll": warning(
    "this timeout renews itself every <ms> ms",
    "Listen to an event, or poll no faster than every 60 s.",
  ),
  "fast-interval": problem(
    "start left a <ms> ms interval running",
    "Listen to an event, or poll no faster than every 60 s.",
  ),
  "unused-declaration": warning(
    "<where> declares <name>, which nothing uses",
    "Remove it: the install card shows the person everything that you declare.",
  ),
};

/** A door used wrongly. The linter finds what it can read, and the host refuses the rest with the same words. */
export const DOOR_CODES = {
  "undeclared-tool": problem(
    "registered tool <tool>, which its manifest does not declare",
    "Add <tool> to does.tools.",
  ),
  "undeclared-emit": problem(
    "emitted <type>, which its manifest does not declare under watches.emits",
    "Add <type> to watches.emits.",
  ),
  "undeclared-subscription": problem(
    "subscribed to <pattern>, which its manifest does not declare under watches.on",
    "Add <pattern> to watches.on.",
  ),
  "undeclared-call": problem("ctx.call <tool>, which needs.tools does not list", "Add <tool> to needs.tools."),
  "undeclared-host": problem("fetched <host>, which needs.network does not list", "Add <host> to needs.network."),
  "undeclared-credential": problem(
    "asked the vault for <id>, which needs.credentials does not declare",
    "Add <id> to needs.credentials.",
  ),
  "undeclared-door": problem("ctx.<member> needs <name> under <key> (undeclared)", "Add <name> to <key>."),
  "fetch-method": problem(
    "ctx.fetch sends GET or HEAD with no body (method_not_allowed)",
    "To send data, webhook URLs included, use an outward tool or ctx.vault.request.",
  ),
  "call-not-declared": problem(
    "ctx.call <tool> answers not_declared: it has no declared reach, or is for Vyre's own modules",
    "Use another tool.",
  ),
};
