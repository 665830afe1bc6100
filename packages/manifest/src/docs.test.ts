import { expect, test } from "vitest";
import { CODE_CODES, DOOR_CODES } from "../../findings/src/code-codes.js";
import { FILE_CODES } from "../../findings/src/file-codes.js";
import { MANIFEST_CODES } from "../../findings/src/manifest-codes.js";
import { RUN_CODES } from "../../findings/src/run-codes.js";
import type { Wording } from "../../findings/src/wording.js";
import type { Shape } from "./checks/shape.js";
import { MAX_WIRE_NAME, RESERVED_NAMES, SCHEMA } from "./index.js";
import { RESERVED_EVENT_NOUNS } from "./names.js";
import { WATCHER_SCHEMA } from "./schema.js";

const NOTICE =
  "<!-- Written by packages/manifest/src/docs.test.ts. Change the code, then run: vitest run packages/manifest -u -->";

const code = (text: string) => `\`${text}\``;
const codes = (names: readonly string[]) => names.map(code).join(", ");
const prose = (text: string) => text.replaceAll("*", "\\*");

function typeOf({ anyOf, enum: values, type = "any", items, title }: Shape): string {
  if (anyOf)
    return anyOf
      .filter(({ deprecated }) => !deprecated)
      .map(typeOf)
      .join(", or ");
  if (items) return items.enum || items.title ? `list: ${typeOf(items)}` : "list";
  return values ? codes(values) : (title ?? type);
}

function rows(shape: Shape, path = ""): string[] {
  const own = Object.entries(shape.properties ?? {}).flatMap(([key, child]) => {
    const name = path ? `${path}.${key}` : key;
    const required = shape.required?.includes(key) ? "yes" : "";
    return [
      `| ${code(name)} | ${prose(typeOf(child))} | ${required} | ${prose(child.description ?? "")} |`,
      ...rows(child, name),
    ];
  });
  const inner = [
    ...(shape.anyOf ?? []).flatMap((option) => rows(option, path)),
    ...(shape.items ? rows(shape.items, `${path}[]`) : []),
    ...(shape.additionalProperties ? rows(shape.additionalProperties, `${path}.<name>`) : []),
  ];
  return [...own, ...inner];
}

const table = (shape: Shape) =>
  ["| Key | Value | Required | Meaning |", "|---|---|---|---|", ...rows(shape)].join("\n");

/** Pads every table as the formatter would, so that formatting leaves the page as it is. */
function aligned(page: string): string {
  return page.replace(/(^\|.*\n)+/gm, (block) => {
    const cells = block
      .trimEnd()
      .split("\n")
      .map((row) =>
        row
          .split("|")
          .slice(1, -1)
          .map((cell) => cell.trim()),
      );
    const width = (column: number) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
    const padded = cells.map((row, index) =>
      row.map((cell, column) => cell.padEnd(width(column), index === 1 ? "-" : " ")),
    );
    return padded.map((row) => `| ${row.join(" | ")} |\n`).join("");
  });
}

test("the manifest page is current", async () => {
  const page = `${NOTICE}

# The manifest

\`module.json\` says what a module offers and which doors it uses. The install card is built from it, and every use of
\`ctx\` is checked against it. \`vyre module check\` reports what is wrong; [refusals](refusals.md) lists each finding.

\`\`\`json
{
  "name": "bakery",
  "version": "0.1.0",
  "vyre": "1",
  "description": "Takes the orders of Northwind Bakery.",
  "does": { "tools": [{ "name": "bakery.flour", "summary": "order flour", "outward": "pay" }] },
  "needs": {
    "credentials": [{ "id": "supplier", "kind": "api-credential", "provider": "flourco", "purpose": "order flour" }]
  }
}
\`\`\`

The file may be UTF-8, or UTF-16 with its mark, at most 1 MB, nested at most 64 deep. A comment, a trailing comma or an unknown key is
a warning. A key that starts with \`x-\` is your own. A key written twice is a problem.

## Keys

${table(SCHEMA)}

## Watcher presets

Each file under \`does.watchers\` is read like \`module.json\`.

${table(WATCHER_SCHEMA)}

## Names

| What | Rule |
|---|---|
| Module | Not ${codes(RESERVED_NAMES)} |
| Event | Not \`turn.said\`, and not under ${codes(RESERVED_EVENT_NOUNS)} |
| Tool | At most ${MAX_WIRE_NAME} characters. Over MCP its dots are underscores: \`bakery_flour\` |

## What widens

An update needs the person's consent when it has any of these. Removing a tool or a door never does.

| Kind | When |
|---|---|
| \`tool\` | A tool is new |
| \`reach\` | A reach changes, other than from \`anyone\` to \`asked\` or \`modules\` |
| \`outward\` | A tool gains, loses or changes \`outward\` |
| \`sends\` | A send plan is new or changed |
| \`verify\` | A hook gains, loses or changes its signature check |
| \`schedule\` | A schedule is new or changed |
| \`cost\` | A tool becomes \`paid\` |
| \`host\`, \`subscription\` | An entry is new, and no old wildcard covers it |
| \`credential\` | An id is new, changes its kind, provider, item, auth or sign-in, gains a host or a scope, or becomes \`multiple\` |
| \`connection\`, \`call\`, \`memory\`, \`notice\` | An entry is new |
| \`spend\` | The daily cap is new or higher |
| \`slot\`, \`command\` | A Deck slot or a command is new, or a command calls another tool |
| \`awake\` | It gains \`x-keep-awake\` or a timer, and so runs all the time |
`;
  await expect(aligned(page)).toMatchFileSnapshot("../../../docs/manifest.md");
});

function section(title: string, intro: string, wordings: Record<string, Wording>): string {
  const entries = Object.entries(wordings).map(([name, { severity, message, fix }]) => {
    const advice =
      fix === "<hint>" ? "The finding says what to write." : fix.replace(/ ?<hint>/, "").replace(/<\w+>/g, code);
    return `### ${name}\n\n${severity === "problem" ? "Problem" : "Warning"}: ${code(message)}\n\n${advice}`;
  });
  return [`## ${title}`, intro, ...entries].join("\n\n");
}

test("the refusals page is current", async () => {
  await expect(`${NOTICE}

# Refusals

Every finding of \`vyre module check\`, \`test\` and \`add\` has a stable code, and a heading here. A problem fails the
command. A warning never does. In a message, \`<name>\` stands for a value from your module.

${[
  section("Files", "The folder, and the JSON in `module.json` and watcher presets.", FILE_CODES),
  section("Manifest", "What `module.json` says. [The manifest](manifest.md) lists every key.", MANIFEST_CODES),
  section(
    "Code",
    "Found by reading the code. Inside a shipped package, what may never run is only a warning.",
    CODE_CODES,
  ),
  section(
    "Doors",
    "Found by reading the code where the name is written out. Otherwise `ctx` refuses when it runs.",
    DOOR_CODES,
  ),
  section("Conformance", "Found by running the module in the sandbox.", RUN_CODES),
].join("\n\n")}
`).toMatchFileSnapshot("../../../docs/refusals.md");
});
