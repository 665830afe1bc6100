import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { PATIENT, PUPPET } from "../contract/both-links.fixture.js";
import { createTestContext, testModule } from "../index.js";
import { temporaryFolder, writeModule } from "../module.fixture.js";

const timing = PATIENT;
const BAKERY = {
  name: "bakery",
  version: "0.1.0",
  does: { tools: ["bakery.go"] },
  watches: { emits: ["bakery.opened"] },
};

test("createTestContext gives a working ctx in the same tick", async () => {
  const h = createTestContext(BAKERY, { timing });
  onTestFinished(h.stop);
  const event = h.ctx.events.emit("bakery.opened", { id: 1 });
  expect(h.events).toEqual([event]);
  h.ctx.store.migrate(["CREATE TABLE bakery_orders (id)"]);
  h.ctx.tool("bakery.go", { description: "Go", examples: [], run: () => h.ctx.store.query("SELECT 1 AS one") });
  expect([...h.tools.keys()]).toEqual(["bakery.go"]);
  expect(await h.call("bakery.go")).toEqual({ data: [{ one: 1 }] });
  await expect(h.ctx.ask("Rye?", { purpose: "advice" })).rejects.toMatchObject({ code: "undeclared" });
});

test("ctx.tool refuses a duplicate, an undeclared name and Vyre's own keys", () => {
  const h = createTestContext(BAKERY, { timing });
  onTestFinished(h.stop);
  const definition = { description: "Go", examples: [], run() {} };
  for (const key of ["presence", "internal", "hook", "callers"])
    expect(() => h.ctx.tool("bakery.go", { ...definition, [key]: true })).toThrow(key);
  expect(() => h.ctx.tool("bakery.stay", definition)).toThrow("does not declare");
  h.ctx.tool("bakery.go", definition);
  expect(() => h.ctx.tool("bakery.go", definition)).toThrow("twice");
});

test("a module in an older form loads, with warnings", async () => {
  const h = await testModule(writeModule("go(() => 1);", { vyre: undefined, does: { tools: ["bakery.go"] } }), {
    timing,
  });
  onTestFinished(h.stop);
  expect(await h.call("bakery.go")).toEqual({ data: 1 });
  expect(h.warnings).toEqual([
    expect.stringContaining('"vyre" is required'),
    expect.stringContaining("must be an object"),
  ]);
});

test("what cannot start is refused with its cause's own code", async () => {
  const refusal = (dir: string, options = {}) => testModule(dir, { timing, ...options }).catch((error) => error.code);
  expect(await refusal(writeModule("not JavaScript", { vyre: "2" }))).toBe("unsupported");
  expect(await refusal(writeModule("", { name: "Bakery" }))).toBe("invalid");
  expect(await refusal(writeModule('ctx.events.emit("bakery.opened");'))).toBe("undeclared");
  expect(await refusal(writeModule(""), { settings: { "bakery.size": 1 } })).toBe("bad_input");
  expect(() => createTestContext({ ...BAKERY, vyre: "1.2" })).toThrow("needs a newer Vyre");
});

test("stop leaves nothing on disk, keeps the records, and refuses later calls", async () => {
  const listeners = process.listenerCount("exit");
  const h = await testModule(
    writeModule('go(() => ctx.store.query("SELECT 1")); return { stop: () => ctx.log("bye") };'),
    { timing },
  );
  await h.call("bakery.go");
  await Promise.all([h.stop(), h.stop()]);
  expect([existsSync(h.home), process.listenerCount("exit")]).toEqual([false, listeners]);
  expect(h.logs).toEqual([{ level: "info", message: "bye" }]);
  await expect(h.call("bakery.go")).rejects.toMatchObject({ code: "closed" });
});

test("a stop that throws is told, after the cleaning up", async () => {
  const h = await testModule(writeModule('return { stop() { throw new Error("stuck"); } };'), { timing });
  await expect(h.stop()).rejects.toThrow("stuck");
  expect(existsSync(h.home)).toBe(false);
});

test("a home keeps the store between starts, while variables start afresh", async () => {
  const body = `let calls = 0; ctx.store.migrate(["CREATE TABLE bakery_calls (n)"]);
    go(async () => [++calls, (await ctx.store.exec("INSERT INTO bakery_calls VALUES (1)")).lastInsertRowid]);`;
  const [dir, home] = [pathToFileURL(writeModule(body, {}, "pâtisserie 1")), temporaryFolder()];
  for (const rows of [1, 2]) {
    await using h = await testModule(dir, { home, timing });
    expect(await h.call("bakery.go")).toEqual({ data: [1, rows] });
  }
});

test("lists that were taken from the handle early stay live", async () => {
  await using h = await testModule(PUPPET, { timing });
  const { holds, events } = h;
  await h.call("puppet.pay", { steps: [["events.emit", "puppet.moved"]] }, { who: "agent" });
  await h.approve("hold-1");
  expect([holds[0]?.state, events.length]).toEqual(["approved", 1]);
});

test("fake timers drive the module, the cap and the holds, and never stall the host", async () => {
  vi.useFakeTimers({ now: Date.UTC(2030, 0, 1) });
  onTestFinished(() => void vi.useRealTimers());
  const body = `let ticks = 0; const t = setInterval(() => ticks++, 60_000); go(() => ticks); return { stop: () => clearInterval(t) };`;
  const manifest = { does: { tools: [{ name: "bakery.go", outward: "pay" }] }, needs: { spend: { dailyUsd: 1 } } };
  const h = await testModule(writeModule(body, manifest), { timing });
  await h.ctx.spend.record({ usd: 1, purpose: "maps" });
  await h.call("bakery.go", {}, { who: "agent" });

  vi.advanceTimersByTime(30 * 60_000);
  expect(await h.call("bakery.go")).toEqual({ data: 30 });
  vi.setSystemTime(Date.UTC(2030, 0, 9));
  expect(await h.ctx.spend.check()).toMatchObject({ spentUsd: 0 });
  expect((await h.approve("hold-1")).error?.message).toContain("expired");
  await h.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test("in the sandbox there is no ctx to take", async () => {
  await using h = await testModule(PUPPET, { sandbox: true, timing });
  expect(() => h.ctx).toThrow("sandbox");
});

test.each([
  [{ reach: "askd" }, 'reach must be one of "anyone", "asked"'],
  [{ raech: "asked" }, "raech is not allowed"],
  [{ outward: true }, 'outward must be one of "send"'],
])("the fake tool %j is refused", (tool, message) => {
  expect(() => createTestContext(BAKERY, { tools: { "notes.add": tool as never } })).toThrow(message);
});
