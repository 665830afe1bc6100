import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Sessions } from "../index.js";
import { boot, folder } from "../registry.fixture.js";

async function open(path: string) {
  const { ctx, loader } = await boot({ id: "sessions", plugin: Sessions, config: { path } });
  return { sessions: ctx.get("sessions"), close: () => loader.shutdown() };
}

async function writeLog(): Promise<string> {
  const path = join(folder(), "state", "log.jsonl");
  const { sessions, close } = await open(path);
  sessions.create("s1");
  sessions.append("s1", "note", { text: "🍞\n" });
  await close();
  return path;
}

it("keeps a private file that starts with its format version", async () => {
  const path = await writeLog();
  expect(readFileSync(path, "utf8").split("\n")[0]).toBe('{"format":"tool-registry-log","version":1}');
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect((await open(path)).sessions.last("s1", "note")?.payload).toEqual({ text: "🍞\n" });
});

it("survives being torn at any byte, and takes new events afterwards", async () => {
  const path = await writeLog();
  const whole = readFileSync(path);
  const ends = [...whole.keys()].filter((index) => whole[index] === 10).slice(1);
  for (let length = 0; length <= whole.length; length++) {
    writeFileSync(path, whole.subarray(0, length));
    const torn = await open(path);
    torn.sessions.create("s2");
    await torn.close();
    const { sessions, close } = await open(path);
    expect(sessions.events("s1")).toHaveLength(ends.filter((end) => end <= length).length);
    expect(sessions.has("s2")).toBe(true);
    await close();
  }
});

it.each([
  ['{"format":"tool-registry-log","version":2}\n{"torn', "newer_format", "has format 2"],
  ["alex's shopping list", "bad_log", "is not a session log"],
  ['{"format":"tool-registry-log","version":1}\n{"torn\n{}\n', "bad_log", "log.jsonl:2: this line is damaged"],
])("refuses %j and leaves it untouched", async (text, code, message) => {
  const path = join(folder({ "log.jsonl": text }), "log.jsonl");
  await expect(open(path)).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  expect(readFileSync(path, "utf8")).toBe(text);
});

it("refuses to append behind another writer, and keeps nothing of that event", async () => {
  const path = await writeLog();
  const { sessions } = await open(path);
  appendFileSync(path, "\n");
  expect(() => sessions.create("s2")).toThrow("written by another process");
  expect(sessions.has("s2")).toBe(false);
});
