import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { command, usageOf } from "./command.js";
import { readJson } from "./json-argument.js";
import { argument, limit, numeric, option, optional, pairs, readNumber, repeated, yes } from "./params.js";
import { parse } from "./parse.js";

const order = command({
  name: "order",
  summary: "order flour",
  params: {
    item: argument("what to order"),
    note: optional("a note"),
    perDay: numeric("n", "how often"),
    as: option(["agent", "person"], "who"),
    host: repeated("host", "where"),
    max: pairs("key=n", "bounds", readNumber),
    yes,
  },
  example: "vyre order flour",
  shape: "{}",
  run: async () => undefined,
});
const parsed = (line: string) => parse(order, line.split(" ").filter(Boolean));

test("flags and arguments come in any order and either spelling", async () => {
  expect(await parsed("--per-day=2 flour --host a -y --host=b --json soon --max kg=0.5")).toEqual({
    item: "flour",
    note: "soon",
    perDay: 2,
    host: ["a", "b"],
    max: { kg: 0.5 },
    yes: true,
  });
  expect(usageOf(order)).toBe(
    "vyre order <item> [note] [--per-day <n>] [--as <agent|person>] [--host <host>...] [--max <key=n>...] [--yes]",
  );
});

test("a negative number, and anything after --, is an argument", async () => {
  expect(await parsed("-2.5 -- --yes")).toMatchObject({ item: "-2.5", note: "--yes", yes: false });
});

test.each([
  ["", "<item> is missing: what to order"],
  ["flour --yse", "there is no flag --yse. Did you mean --yes?"],
  ["flour --perday 2", "Did you mean --per-day?"],
  ["flour --per-day", "--per-day needs a value"],
  ["flour --per-day --yes", "--per-day needs a value"],
  ["flour --per-day 0x10", "--per-day must be a number"],
  ["flour --max kg=-1", "--max kg must be a number from 0"],
  ["flour --per-day 1 --per-day 2", "given twice"],
  ["flour --yes=no", "--yes takes no value"],
  ["flour --as Agent", "Did you mean agent?"],
  ["flour --as baker", "Choose agent, person"],
  ["flour --max kg", "write --max as --max key=n"],
])("%j is a usage error that names the cause", async (line, message) => {
  await expect(parsed(line)).rejects.toMatchObject({ code: "usage", message: expect.stringContaining(message) });
});

test.each(["0", "1001", "1.5", "-1", "ten"])("--limit %s is refused in the flag's own name", async (typed) => {
  await expect(parse({ ...order, params: { limit } }, ["--limit", typed])).rejects.toMatchObject({
    code: "usage",
    message: `--limit must be a whole number from 1 to 1000, not "${typed}"`,
  });
});

test("a secret typed by mistake is not repeated", async () => {
  for (const line of ["flour soon juniper-key", "flour --secret=juniper-key"]) {
    await expect(parsed(line)).rejects.toMatchObject({ message: expect.not.stringContaining("juniper-key") });
  }
});

test.each([`{"kg": 25}`, "{kg:25}", "{'kg': 25,}", `'{"kg": 25}'`, "\ufeff{kg: 25 /* flour */}\r\n"])(
  "%j is read as JSON",
  async (typed) => expect(await readJson(typed, "<json>")).toEqual({ kg: 25 }),
);

test.each([
  ["{\u201ckg\u201d: 25}", "curly quotes"],
  ["{customer: juno}", "single quotes"],
  ["", "It is empty"],
  ["```json\n{}\n```", "Markdown fence"],
  ["{kg: 1e999}", "is Infinity"],
  ["{kg: NaN}", "is NaN"],
  ["{id: 12345678901234567890}", "Send it as a string"],
  ["@no-such-file.json", "cannot read no-such-file.json"],
])("%j is refused with its fix", async (typed, message) => {
  await expect(readJson(typed, "<json>")).rejects.toMatchObject({
    code: "bad_input",
    message: expect.stringContaining(message),
  });
});

test("@file reads what PowerShell saves", async () => {
  const dir = mkdtempSync(join(tmpdir(), "vyre-json-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "order.json"), '\ufeff{"kg": 25}\r\n', "utf16le");
  expect(await readJson(`@${join(dir, "order.json")}`, "<json>")).toEqual({ kg: 25 });
});
