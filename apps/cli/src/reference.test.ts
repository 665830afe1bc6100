import type { CommandUnknownOpts } from "@commander-js/extra-typings";
import { RESERVED_NAMES } from "@vyre/manifest/core";
import { expect, test } from "vitest";
import { described, runnable } from "./frame/command.js";
import { EXIT_CODES } from "./frame/failure.js";
import { program, SECTIONS } from "./program.js";

const prose = (text: string) => text.replace(/<[\w-]+>/g, "`$&`");

/** Aligned as the formatter would align it. */
function table(heading: string[], ...body: string[][]): string {
  const rows = [heading, ...body].map((cells) => cells.map((cell) => cell.replaceAll("|", "\\|")));
  const widths = heading.map((_, at) => Math.max(...rows.map((cells) => cells[at]?.length ?? 0)));
  rows.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return rows.map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`).join("\n");
}

function entry(it: CommandUnknownOpts): string {
  const { name, usage, example, shape } = described(it);
  const takes = [
    ...it.registeredArguments.map((given) => {
      return `- \`${given.name()}\`: ${prose(given.description)}${given.argChoices ? `: ${given.argChoices.join(", ")}` : ""}`;
    }),
    ...it.options.map(({ long, description }) => `- \`${long}\`: ${prose(description)}`),
  ];
  const about = `### ${name}\n\n${prose(it.description())} \`--json\` prints \`${shape}\`.`;
  return takes.length === 0
    ? about
    : [about, `\`\`\`text\n${usage}\n${example}\n\`\`\``, takes.join("\n")].join("\n\n");
}

const INTRODUCTION = `# The vyre command

<!-- Made from the commands themselves. Update it with: vitest run apps/cli/src/reference.test.ts --update -->

Every command has \`--help\` and \`--json\`. Where it takes more, its entry gives the usage line, then an example.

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

${table(
  ["Variable", "Meaning"],
  ["`VYRE_HOME`", "Where modules, holds and the vault are kept. Default: `~/.vyre`"],
  ["`VYRE_WALL`", "Try only this wall: `bubblewrap`, `namespaces`, `landlock`, `seatbelt` or `none`"],
  ["`VYRE_NOTIFY`", "`off` keeps a daemon that is started with it from raising desktop notifications"],
  ["`VYRE_KEYCHAIN`", "`off` keeps a new vault key in a file, and out of the system's keychain"],
  ["`VYRE_DEBUG`", "Print the stack of a failure"],
  ["`NO_COLOR`", "No colour, even on a terminal"],
)}`;

test("docs/cli.md is what the commands say", async () => {
  const exits = EXIT_CODES.map(({ exit, meaning, code }) => [`${exit}`, meaning, code ? `\`${code}\`` : ""]);
  const page = [
    INTRODUCTION,
    "## Exit codes",
    table(["Exit", "Meaning", "Error code"], ...exits),
    ...Object.entries(SECTIONS).flatMap(([title, words]) => [`## ${title}`, ...words.flatMap(runnable).map(entry)]),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/cli.md");
});

test("no module can take the name of a command", () => {
  expect(program.commands.map((it) => it.name()).filter((word) => !RESERVED_NAMES.includes(word))).toEqual([]);
});
