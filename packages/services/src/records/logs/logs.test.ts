import { expect, test } from "vitest";
import { inMemory, setUp } from "../../services.fixture.js";
import type { LogEntry, LogLevel } from "./line.js";
import { createLogs } from "./logs.js";

const messages = (lines: LogEntry[]) => lines.map((line) => line.message);

test("a reader gets the newest lines, then follows from the last id", () => {
  const { logs } = setUp();
  for (const level of ["debug", "error", "info"] as const) logs.write("bakery", level, level);
  logs.write("kit", "info", "another module's");
  const tail = logs.read("bakery", { limit: 2 });
  logs.write("bakery", "warn", "warn");
  expect(messages(tail)).toEqual(["error", "info"]);
  expect(messages(logs.read("bakery", { after: tail.at(-1)?.id }))).toEqual(["warn"]);
  expect(messages(logs.read("bakery", { level: "warn" }))).toEqual(["error", "warn"]);
});

test("a line is kept as it was when it was written", () => {
  const { logs, clock } = setUp();
  const extra = { id: 1 };
  logs.write("bakery", "info", "a\0b", extra);
  extra.id = 2;
  expect(logs.read("bakery")).toEqual([
    { id: 1, module: "bakery", at: clock.now, level: "info", message: "a\0b", extra: { id: 1 } },
  ]);
});

test("whatever is logged is taken, cut or described", () => {
  const { logs } = setUp();
  const loop: Record<string, unknown> = {};
  loop.self = loop;
  logs.write("bakery", "loud" as LogLevel, "x".repeat(5000), loop);
  logs.write("bakery", "error", { id: 1n }, new Error("oven is cold"));
  expect(logs.read("bakery")).toMatchObject([
    {
      level: "info",
      message: `${"x".repeat(4096)}... (904 more characters)`,
      extra: expect.stringContaining("Circular"),
    },
    { message: "{ id: 1n }", extra: expect.stringContaining("oven is cold") },
  ]);
});

test("a flood keeps its own newest lines, and leaves other logs alone", () => {
  const logs = createLogs({ db: inMemory(), keep: { rows: 2 } });
  logs.write("kit", "info", "kept");
  for (let i = 0; i < 2000; i++) logs.write("bakery", "info", `${i}`);
  expect(messages([...logs.read("kit"), ...logs.read("bakery")])).toEqual(["kept", "1998", "1999"]);
});
