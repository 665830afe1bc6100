import { RESERVED_NAMES } from "@vyre/manifest/core";
import { expect, test } from "vitest";
import { FIRST_WORDS, loadSections } from "./commands/table.js";
import { type Command, signature, usageOf } from "./frame/command.js";
import { EXIT_CODES } from "./frame/failure.js";

const row = (...cells: (string | number)[]) =>
  `| ${cells.map((cell) => `${cell}`.replaceAll("|", "\\|")).join(" | ")} |`;
const prose = (text: string) => text.replace(/<[\w-]+>/g, "`$&`");

function entry(command: Command): string {
  const { name, summary, details, params = {}, example, shape } = command;
  const rows = Object.entries(params).map(([key, param]) => row(`\`${signature(key, param)}\``, prose(param.help)));
  return [
    `### ${name}`,
    prose(`${summary.charAt(0).toUpperCase()}${summary.slice(1)}.${details ? ` ${details}` : ""}`),
    `\`\`\`text\n${usageOf(command)}\n${example}\n\`\`\``,
    [row("Takes", "Meaning"), row("---", "---"), ...rows, row("`--json`", `\`${shape}\``)].join("\n"),
  ].join("\n\n");
}

const INTRODUCTION = `# The vyre command

<!-- Made from the command table. Update it with: vitest run apps/cli/src/reference.test.ts --update -->

Every command has \`--help\` and \`--json\`. Each entry below gives the usage line, then an example.

- \`--json\` prints one line on stdout: the entry's shape, or \`{"error": {"code", "message"}}\`. Shapes may gain keys.
  With \`--follow\` it prints a line for each row.
- Colour, progress and prompts appear only on a terminal. With none, a command that would ask fails with \`needs_yes\`.
- A JSON argument may have bare keys, single quotes and comments. \`@file\` reads it from a file and \`-\` from stdin.
- A command starts the daemon when it needs one. Started that way, the daemon leaves after ten idle minutes.

## A module's own commands

Each entry of a manifest's \`does.commands\` is \`vyre <module> <verb> [arguments] [--key value]\`. Values are converted
by the tool's schema, which also gives its \`--help\`. A list is a flag given several times. It answers as
[\`call\`](#call) does, except that an outward tool always goes through the Gate's card, with \`--yes\` too.

## Environment

| Variable | Meaning |
| --- | --- |
| \`VYRE_HOME\` | Where modules, holds and the vault are kept. Default: \`~/.vyre\` |
| \`VYRE_WALL\` | Try only this wall: \`bubblewrap\`, \`namespaces\`, \`seatbelt\` or \`none\` |
| \`VYRE_KEYCHAIN\` | \`off\` keeps the vault's key in a file, and never in the system's keychain |
| \`VYRE_DEBUG\` | Print the stack of a failure |
| \`NO_COLOR\` | No colour, on a terminal either |`;

test("docs/cli.md is what the command table says", async () => {
  const sections = await loadSections();
  const exits = EXIT_CODES.map(({ exit, meaning, code }) => row(exit, meaning, code ? `\`${code}\`` : ""));
  const page = [
    INTRODUCTION,
    "## Exit codes",
    [row("Exit", "Meaning", "Error code"), row("---", "---", "---"), ...exits].join("\n"),
    ...sections.flatMap(({ title, groups }) => [
      `## ${title}`,
      ...groups.flatMap(({ commands }) => commands.map(entry)),
    ]),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/cli.md");
});

test("no module can take the name of a command", () => {
  expect(FIRST_WORDS.filter((word) => !RESERVED_NAMES.includes(word))).toEqual([]);
});
