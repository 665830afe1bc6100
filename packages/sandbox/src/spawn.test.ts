import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { takeLease } from "./lease.js";
import { awkwardFolder, useSandboxes } from "./sandbox.fixture.js";
import { startTime } from "./watch/process.js";

const { start } = useSandboxes();
const limits = { dataBytes: 2 ** 20 };

test("a child that fills its folder is ended, and none starts there until the folder has shrunk", async () => {
  const fill = `fs.mkdirSync("a", { recursive: true }); fs.appendFileSync("a/big", Buffer.alloc(2 ** 21));`;
  const { sandbox, write } = start(fill, { limits });
  expect(await sandbox.exited).toEqual({ reason: "disk", message: expect.stringContaining("1 MB") });

  const again = start(`${fill} process.exit()`, { limits, write });
  expect(await again.sandbox.exited).toEqual({ reason: "disk", message: expect.stringContaining(write) });
  expect(statSync(join(write, "a/big")).size).toBe(2 ** 21);

  rmSync(join(write, "a/big"));
  expect(await start("host.send('up')", { limits, write }).first()).toBe("up");
});

test("fsync works on folders, on renamed and deleted files, and with a callback", async () => {
  const child = start(`
    fs.mkdirSync("a");
    const file = fs.openSync("a/draft", "w");
    fs.fsyncSync(file);
    fs.renameSync("a/draft", "final");
    fs.fdatasyncSync(file);
    fs.fsyncSync(fs.openSync(process.cwd(), "r"));
    fs.unlinkSync("final");
    fs.fsync(file, (error) => host.send({ error }));`);
  expect(await child.first()).toEqual({ error: null });
});

test("a child that throws ends with its code, and its error is in the output", async () => {
  const { sandbox, output } = start(`throw new Error("no flour")`);
  expect(await sandbox.exited).toEqual({ reason: "exit", message: "it exited with code 1" });
  expect(output).toContain("stderr: Error: no flour");
  expect(() => sandbox.send("late")).not.toThrow();
});

test("a wall that cannot be raised never falls back to running without it", async () => {
  const kind = process.platform === "darwin" ? "bubblewrap" : "seatbelt";
  const { sandbox, write } = start(`fs.writeFileSync("ran", "")`, { wall: { kind } });
  expect(await sandbox.exited).toEqual({ reason: "spawn", message: expect.stringContaining("not installed") });
  expect(readdirSync(write)).toEqual([]);
});

test("paths and limits that cannot work are refused before anything starts", () => {
  const root = awkwardFolder();
  for (const name of ["a*", "data", "data-code"]) mkdirSync(join(root, name));
  const refusal = (code: string) => expect.objectContaining({ code });
  expect(() => start("", { write: join(root, "missing") })).toThrow(refusal("not_found"));
  expect(() => start("", { write: join(root, "a*") })).toThrow(refusal("bad_input"));
  expect(() => start("", { edit: [root], read: [join(root, "data")] })).toThrow(refusal("bad_input"));
  expect(() => start("", { write: join(root, "data"), read: [join(root, "data-code")] })).toThrow(refusal("bad_input"));
  expect(() => start("", { limits: { memoryBytes: Number.NaN } })).toThrow(refusal("bad_input"));
});

describe("one child to a folder", () => {
  test("a new child starts only once the old one is gone, and no lease is left", async () => {
    const old = start("host.send('up')");
    await old.first();
    const next = start("host.send('up')", { write: old.write });
    await new Promise(setImmediate);
    expect(next.sandbox.pid).toBeUndefined();
    old.sandbox.kill();
    await next.first();
    expect(startTime(old.sandbox.pid as number)).toBeUndefined();
    next.sandbox.kill();
    await next.sandbox.exited;
    expect(readdirSync(old.root).sort()).toEqual(["code", "data"]);
  });

  test("it gives up when the old one stays", async () => {
    const old = start("host.send('up')");
    expect((await start("", { write: old.write }).sandbox.exited).reason).toBe("locked");
  });

  test.for([
    ["an ended process whose id is in use again", { format: 1, pid: process.pid, started: "0" }, true],
    ["nothing readable", "torn", true],
    ["a newer format", { format: 2 }, false],
  ] as const)("a lease that names %s", ([, record, isFree]) => {
    const root = awkwardFolder();
    writeFileSync(join(root, ".data.lease"), JSON.stringify(record));
    expect(takeLease(join(root, "data")) !== undefined).toBe(isFree);
  });
});
