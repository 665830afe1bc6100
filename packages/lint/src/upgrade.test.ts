import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { upgradeModule } from "./index.js";
import { entry, moduleWith } from "./module.fixture.js";

const OLD = `{
\t// the shop
\t"name": "bakery", "version": "0.1.0", "description": "Takes orders.",
\t"apiVersion": 1, // since the start
\t"does": { "tools": ["bakery.add" /* first */, { "name": "bakery.list" }], "senders": [] },
\t"teaches": { "memory": ["note"] },
}
`;
const NEW = OLD.replace('"apiVersion": 1', '"vyre": "1"').replace(
  '"bakery.add"',
  '{ "name": "bakery.add", "reach": "anyone" }',
);
const TEACHES = { teaches: { memory: ["note"] } };
const read = (dir: string, file: string) => readFileSync(join(dir, file), "utf8");

test("the three rewrites keep formatting and comments, and a second run changes nothing", async () => {
  const dir = moduleWith({
    "module.json": OLD,
    "index.js": entry('  await ctx.memory.teach("note", /* why */ "kit likes rye");'),
  });
  const first = await upgradeModule(dir);
  expect(first.ok).toBe(true);
  expect(first.changes).toHaveLength(3);
  expect(first.todo).toEqual([expect.stringContaining("a summary"), expect.stringContaining("does.senders")]);
  expect(read(dir, "module.json")).toBe(NEW);
  expect(read(dir, "index.js")).toBe(
    entry('  await ctx.memory.write({ kind: "note", /* why */ text: "kit likes rye" });'),
  );
  expect(await upgradeModule(dir)).toMatchObject({ changes: [], diff: "" });
  expect(readdirSync(dir)).toEqual(["index.js", "module.json"]);
});

test("a dry run gives a diff and writes nothing", async () => {
  const dir = moduleWith({ "module.json": OLD });
  const { diff } = await upgradeModule(dir, { dryRun: true });
  expect(diff).toMatch(/^--- a\/module\.json\n\+\+\+ b\/module\.json\n@@/);
  expect(diff).toContain('+\t"vyre": "1", // since the start');
  expect(read(dir, "module.json")).toBe(OLD);
});

test.each(["utf8", "utf16le"] as const)("%s with a mark becomes plain UTF-8, and keeps its CRLF", async (encoding) => {
  const dir = moduleWith({ "module.json": Buffer.from(`\ufeff${OLD.replaceAll("\n", "\r\n")}`, encoding) });
  await upgradeModule(dir);
  expect(read(dir, "module.json")).toBe(NEW.replaceAll("\n", "\r\n"));
});

test.each([
  ['{\n  "apiVersion": 1,\n  "vyre": "1"\n}', '{\n  "vyre": "1"\n}'],
  ['{\n  "vyre": "1", // now\n  "apiVersion": 1\n}', '{\n  "vyre": "1" // now\n}'],
  ['{"vyre":"1","apiVersion":1,}', '{"vyre":"1",}'],
])("an apiVersion beside vyre is removed from %j", async (before, after) => {
  const dir = moduleWith({ "module.json": before });
  await upgradeModule(dir);
  expect(read(dir, "module.json")).toBe(after);
});

test.each([
  ['m.teach("note", { text, subject: "kit" })', 'm.write({ kind: "note", text, subject: "kit" })'],
  ['m.teach("note", "saw " + text)', 'm.write({ kind: "note", text: "saw " + text })'],
  ['m.teach("note", row)', 'm.write({ kind: "note", ...row })'],
  ['m.teach("note", text)', 'm.write({ kind: "note", ...(typeof text === "string" ? { text: text } : text) })'],
])("%s becomes %s", async (before, after) => {
  const source = (call: string) => entry(`const m = ctx.memory, text = String(1), row = { text };\n${call};`);
  const dir = moduleWith({ "index.js": source(before) }, TEACHES);
  await upgradeModule(dir);
  expect(read(dir, "index.js")).toBe(source(after));
});

test.each([
  "ctx.memory.teach(...pair);",
  'ctx.memory.teach("note", load());',
  'ctx.memory.teach(("note"), "rye");',
  'ctx.memory.teach("note", { kind: "fact", text: "rye" });',
  'const { teach } = ctx.memory; teach("note", "rye");',
])("%s is listed and left", async (body) => {
  const { changes, todo } = await upgradeModule(moduleWith({ "index.js": entry(body) }, TEACHES));
  expect({ changes, todo }).toEqual({ changes: [], todo: [expect.stringMatching(/^index\.js:3: /)] });
});

test("a file that cannot be rewritten whole leaves every file as it was", async () => {
  const dir = moduleWith({
    "module.json": OLD,
    "index.js": Buffer.from(entry('ctx.memory.teach("note", "caf\u00e9");'), "latin1"),
  });
  await expect(upgradeModule(dir)).rejects.toThrow("Nothing was changed");
  expect(read(dir, "module.json")).toBe(OLD);
  expect(readdirSync(dir)).toEqual(["index.js", "module.json"]);
});
