import { type Launch, programOf } from "./launch.js";

/** Text to merge into one of a client's files. */
export interface Snippet {
  file: string;
  text: string;
}

/** The commands that approve, grant or act as the person: each first word, with its verbs where only some do. */
const GRANTS: Record<string, string[]> = {
  gate: ["approve", "watch"],
  asks: ["add"],
  said: [],
  call: [],
  undo: ["run"],
  deck: [],
  passkey: ["add", "remove", "recover"],
  module: ["add", "dev", "update", "rollback", "enable", "remove"],
  mcp: ["add", "allow", "import", "login", "url"],
  vault: ["set", "login", "remove", "unlock", "passphrase", "reset"],
  hosts: ["map", "unmap"],
  connections: ["add", "mark", "remove"],
  model: ["set", "remove"],
  settings: ["set", "reset"],
  watchers: ["on"],
  hooks: ["url"],
  backup: [],
  restore: [],
  // The only word that the CLI takes before a command.
  "--json": [],
};

const COMMANDS = Object.entries(GRANTS).flatMap(([word, verbs]) =>
  verbs.length > 0 ? verbs.map((verb) => `${word} ${verb}`) : word,
);

/** How a command line ends just before those words: by name or path, through `node`, and through `npx`. */
const ENDINGS = ["vyre", "vyre.js", "@vyre/cli"];

/** Gemini CLI drops a rule in which a group has a quantifier, hence the empty choice. */
const PATTERN = `\\bvyre(\\.js|/cli\\S*|)\\W* +(${COMMANDS.map((words) => words.replace(" ", " +")).join("|")})\\b`;

const DEFAULT_HOME = "~/.vyre";

/** Each command's spellings share a line, so that the rules fit a screen. */
const rows = (rule: (ending: string, words: string) => string): string[] =>
  COMMANDS.map((words) => ENDINGS.map((ending) => rule(ending, words)).join(", "));

const denyList = (rule: (ending: string, words: string) => string, files: string[]): string => {
  const lines = [
    ...rows((ending, words) => JSON.stringify(rule(ending, words))),
    ...files.map((file) => JSON.stringify(file)),
  ];
  return `{ "permissions": { "deny": [\n  ${lines.join(",\n  ")}\n] } }`;
};

/** Claude Code matches each part of a command line against globs. */
export function claudeCodeRules(launch: Launch): Snippet {
  // In these rules one slash is relative to the settings file, and two are absolute.
  const home = launch.home ? `/${launch.home}` : DEFAULT_HOME;
  const text = denyList((ending, words) => `Bash(*${ending} ${words}*)`, [`Read(${home}/**)`, `Edit(${home}/**)`]);
  return { file: "~/.claude/settings.json", text };
}

/** Only Cursor's command line agent reads these. A rule is a glob for the program, then one for its arguments. */
export function cursorRules({ home = DEFAULT_HOME }: Launch): Snippet {
  const rule = (ending: string, words: string) => `Shell(${ending === "vyre" ? "*vyre:" : `*:*${ending} `}${words}*)`;
  return { file: "~/.cursor/cli-config.json", text: denyList(rule, [`Read(${home}/**)`, `Write(${home}/**)`]) };
}

/** VS Code cannot forbid a command. `false` makes it ask the person every time. */
export function vscodeRules(): Snippet {
  const text = JSON.stringify({ "chat.tools.terminal.autoApprove": { [`/${PATTERN}/`]: false } }, null, 2);
  return { file: "settings.json (Preferences: Open User Settings)", text };
}

/** Codex matches whole words from the start, so each path is spelt out. A list in a pattern is a choice. */
export function codexRules(launch: Launch): Snippet {
  const [program = "vyre", ...before] = programOf(launch);
  const script = launch.script ?? before.at(-1);
  const programs = [
    [[...new Set(["vyre", script ?? "vyre", before.length === 0 ? program : "vyre"])]],
    ...(script ? [[[...new Set(["node", before.length > 0 ? program : process.execPath])], script]] : []),
    ["npx", ["vyre", "@vyre/cli"]],
  ];
  const commands = Object.entries(GRANTS).map(([word, verbs]) => (verbs.length > 0 ? [word, verbs] : [word]));
  const list = (items: unknown[]) => `[\n${items.map((item) => `  ${JSON.stringify(item)},\n`).join("")}]`;
  const rules =
    '[prefix_rule(pattern = vyre + words, decision = "forbidden") for vyre in programs for words in commands]';
  return {
    file: "~/.codex/rules/vyre.rules",
    text: `programs = ${list(programs)}\ncommands = ${list(commands)}\n${rules}`,
  };
}

/** Gemini CLI matches a pattern from the start of the command. */
export function geminiRules(): Snippet {
  const rule = [
    'toolName = "run_shell_command"',
    `commandRegex = '.*${PATTERN}'`,
    'decision = "deny"',
    "priority = 900",
  ];
  return { file: "~/.gemini/policies/vyre.toml", text: ["[[rule]]", ...rule].join("\n") };
}

/** In OpenCode the last rule that matches decides, so these go after the person's own. */
export function openCodeRules({ home = DEFAULT_HOME }: Launch): Snippet {
  const bash = rows((ending, words) => `"*${ending} ${words}*": "deny"`).join(",\n    ");
  const folder = `"external_directory": { ${JSON.stringify(`${home}/*`)}: "deny" }`;
  return {
    file: "~/.config/opencode/opencode.json",
    text: `{ "permission": {\n  "bash": {\n    ${bash}\n  },\n  ${folder}\n} }`,
  };
}
