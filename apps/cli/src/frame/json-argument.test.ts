import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readJson } from "./json-argument.js";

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
  ['{"kg": 1e999}', "is Infinity"],
  ["{kg: NaN}", "is NaN"],
  ["{id: 12345678901234567890}", "Send it as a string"],
  ["@no-such-file.json", "cannot read no-such-file.json"],
])("%j is refused with its fix", async (typed, message) => {
  await expect(readJson(typed, "<json>")).rejects.toMatchObject({
    code: "bad_input",
    message: expect.stringContaining(message),
  });
});

test("an integer beyond 2^53 keeps its digits", async () => {
  expect(await readJson('{"id": 12345678901234567890}', "<json>")).toEqual({ id: "12345678901234567890" });
});

test("@file reads what PowerShell saves", async () => {
  const dir = mkdtempSync(join(tmpdir(), "vyre-json-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "order.json"), '\ufeff{"kg": 25}\r\n', "utf16le");
  expect(await readJson(`@${join(dir, "order.json")}`, "<json>")).toEqual({ kg: 25 });
});
