import { problem, warning } from "./wording.js";

/** What can be wrong with the content of `module.json` or a watcher preset. */
export const MANIFEST_CODES = {
  "vyre-required": problem(`"vyre" is required outside Vyre's own modules`, 'Add "vyre": "1".'),
  "unsupported-contract": problem(
    "needs a newer Vyre (module contract <wanted>); this Vyre has <spoken>",
    'Update Vyre, or write for an older contract: use only what "vyre": "1" has.',
  ),
  "description-required": problem(
    "description is required outside Vyre's own modules",
    "Add one plain sentence under description.",
  ),
  "missing-key": problem("<where> is required", "Add it. <hint>"),
  "wrong-type": problem("<where> must be <expected>, not <actual>", "<hint>"),
  "bad-value": problem("<where> <value> must be <expected>", "<hint>"),
  "unknown-key": warning("<where> is not a key that Vyre knows, so it is ignored<nearest>", "<hint>"),
  "duplicate-entry": problem('<where> lists "<name>" twice', "Keep one of them."),
  deprecated: warning("<what> is deprecated", "Use <instead>. Run vyre module upgrade . to move to the current form."),
  "reserved-name": problem('name "<name>" belongs to a Vyre command or service', "Pick a name of your own."),
  "built-in-only": problem("<where> is built in only in 0.2", "Remove it.<hint>"),
  replaces: problem(
    "replaces: an added module can't replace one of Vyre's modules",
    "Remove replaces and pick a name of your own.",
  ),
  "loads-nowhere": problem("roles <roles> loads nowhere in 0.2", 'Add "box" or "mac".'),
  "requires-itself": problem("requires names <name>, which is this module", "Remove it from requires."),
  "tool-not-object": problem(
    'tool "<tool>" must be an object like { "name": "<tool>", "summary": "...", "reach": "anyone" }',
    "Write the entry that way, or run vyre module upgrade . to rewrite it.",
  ),
  "tool-prefix": problem(
    'tool "<tool>" must start with "<module>."',
    "Prefix every tool with your module's name and a dot.",
  ),
  "reach-person": problem(`reach "person" is kept for Vyre's own tools; use "asked"`, 'Use "reach": "asked".'),
  "outward-reach": problem(
    'tool "<tool>": an outward tool must have reach "anyone" or "asked"',
    'Drop reach "<reach>" from the tool, or drop outward.',
  ),
  "bad-plan": problem(
    "<where>: <reason>",
    'A step is { method, url, body } or { connection, tool, input }, on an outward tool. "vyre module test" prints the plan that the examples give.',
  ),
  "wire-name-too-long": problem(
    'tool "<tool>" is <length> characters long, and MCP clients refuse a name over <limit>',
    "Shorten the verb or the module's name.",
  ),
  "wire-name-collision": problem(
    'tools "<first>" and "<second>" are both <wire> to MCP clients',
    "Rename one of them.",
  ),
  "unknown-tool": problem(
    "<where> names <tool>, which is not under does.tools",
    "Declare the tool that it points at, or correct the name.",
  ),
  "unknown-command": problem(
    "<where> names <verb>, which is not under does.commands",
    "Declare the command that the slot points at.",
  ),
  "now-not-plain": problem(
    "slot now:<tool> is called unasked, so its tool may not be outward or asked",
    "Point the slot at a tool that only reads.",
  ),
  "bad-schedule": problem(
    "<where>: <reason>",
    'Write it as { "tool": "bakery.report", "cron": "0 7 * * MON-FRI" }, for a tool of reach "anyone" whose schema its input fits.',
  ),
  "bad-verify": problem(
    'tool "<tool>" has verify, but <reason>',
    'Give it reach "hook", and declare the signing secret under needs.credentials.',
  ),
  "needs-tools-wildcard": problem(
    'needs.tools "<tool>": an added module names each tool it calls',
    "List each tool by name.",
  ),
  "reserved-event": problem(
    "event <type> is reserved for Vyre",
    "Name your events after your module: <module>.changed.",
  ),
  "foreign-event-noun": warning(
    'event <type> does not start with "<module>."',
    "Use the module's name as the noun: two installed modules never share one.",
  ),
  "setting-prefix": problem(
    'setting "<key>" must start with "<module>."',
    "Prefix every setting with your module's name and a dot.",
  ),
  "bad-setting": problem('setting "<key>": <reason>', "Make its type, bounds, values and default agree."),
  "secret-setting": warning(
    'setting "<key>" is secret, but the module can still read it',
    "A key belongs under needs.credentials, where the module never sees it.",
  ),
  "oauth-hosts": problem(
    "the sign-in <id> needs hosts, and no auth but bearer",
    "List the API's hosts under hosts, so that the person sees where its tokens go.",
  ),
  "summary-style": warning("<where> should be one lowercase line", "Start it with a lowercase verb, on one line."),
  "em-dash": problem("<where> has an em dash", "Rewrite with a colon, a comma or two sentences."),
  "section-sign": problem("<where> has a section sign", "Rewrite with a colon, a comma or two sentences."),
  "real-name": problem(
    "<where> names a real person or business (<name>)",
    "Use the sample world: alex, Juniper Studio, Northwind Bakery, juno, kit, and hosts that end in .example.",
  ),
};
