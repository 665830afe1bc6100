import { truncateSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { moduleFiles } from "../src/cli.fixture.js";
import { coded, openBakery, refusalOf } from "./bakery.fixture.js";
import { openHome } from "./home.fixture.js";
import { openStandIn } from "./stand-in.fixture.js";

const home = openHome();
const supplier = await openStandIn(() => "drop");
const { request, call } = home;

const does = { tools: [{ name: "wild.match" }, { name: "wild.crash" }, { name: "wild.hoard" }] };
const settings = [{ key: "wild.slow", label: "Start slowly", type: "bool", default: false }];
const body = `
  if (await ctx.settings.get("wild.slow")) await new Promise((resolve) => setTimeout(resolve, 1500));
  ctx.tool("wild.hoard", { description: "Hoard", examples: [{ input: {} }], run({ megabytes }) {
    globalThis.hoard = Buffer.alloc((megabytes ?? 0) * 2 ** 20, 1);
    return megabytes ? new Promise(() => {}) : {};
  } });
  const input = { type: "object", properties: { word: { type: "string", pattern: "^(a+)+$" } } };
  ctx.tool("wild.match", { description: "Match", input, examples: [{ input: { word: "aa" } }], run: () => "matched" });
  ctx.tool("wild.crash", { description: "Crash", examples: [{ input: {} }], run: ({ now }) => now ? process.exit(3) : {} });`;

beforeAll(async () => {
  await openBakery(home, supplier);
  home.write(moduleFiles("wild", { does, settings }, body));
  await home.install("wild");
});
afterAll(() => home.close().finally(supplier.close));

test("a pattern that backtracks is cut off, however many calls set it off, and other modules keep answering", async () => {
  const stalling = Array.from({ length: 20 }, () => home.callAsAgent("wild.match", { word: `${"a".repeat(60)}!` }));
  expect(await call("bakery.today")).toHaveProperty("data");
  const deadlines = (await Promise.all(stalling)).map(
    ({ error }) => /took over (\d+) ms/.exec(String(error?.message))?.[1],
  );
  expect(new Set(deadlines)).toEqual(new Set(["200", "10"]));
  expect(await call("wild.match", { word: "aaa" })).toEqual({ data: "matched" });
});

test("a module that keeps crashing is started less and less often, until it is turned off and on", async () => {
  const codes: unknown[] = [];
  while (codes.at(-1) !== "restarting" && codes.length < 12)
    codes.push((await call("wild.crash", { now: true })).error?.code);
  // It waits 0, 0.25, 0.5, 1 and 2 s. A call is not kept waiting for the 4 s after that.
  expect(codes).toEqual([...Array(Math.max(6, codes.length - 1)).fill("crashed"), "restarting"]);
  expect(await call("bakery.today")).toHaveProperty("data");
  const { lines } = await request("logs", { module: "wild" });
  expect(lines.filter(({ message }) => message.includes("exited with code 3"))).toHaveLength(codes.length - 1);

  await request("module.disable", { name: "wild" });
  await request("module.enable", { name: "wild" });
  expect(await call("wild.crash")).toEqual({ data: {} });
});

test("the real limits hold: 512 MB of memory, 4 MB of input, 64 levels of JSON and a folder of 100 MB", async () => {
  expect(await call("wild.hoard", { megabytes: 520 })).toEqual({ error: coded("crashed", /512 MB/) });
  expect(await call("wild.match", { word: "a".repeat(4 * 2 ** 20) })).toEqual({ error: coded("limit", /4 MB/) });
  const nested = JSON.parse(`${'{"a":'.repeat(65)}1${"}".repeat(65)}`);
  expect(await refusalOf(call("wild.match", nested))).toEqual(coded("limit", /64/));

  home.write({ ...moduleFiles("heavy", {}, ""), "heavy/sack.bin": "" });
  truncateSync(join(home.root, "heavy/sack.bin"), 101 * 2 ** 20);
  expect(await refusalOf(home.install("heavy"))).toEqual(coded("limit", /100 MB/));
  expect(await call("bakery.today")).toHaveProperty("data");
});

test("a module that takes 1.5 s to start is in an agent's first list", async () => {
  await request("settings.set", { key: "wild.slow", value: true });
  await home.client.down();
  const { tools } = await (await home.agent()).listTools();
  expect(tools.filter(({ name }) => name.startsWith("wild_"))).toHaveLength(does.tools.length);
  expect((await home.client.status()).modules).toMatchObject([{ awake: false }, { awake: false }]);
});

test("a supplier that takes the order and drops the connection gets it once, and the outcome is unknown", async () => {
  expect(await request("gate.approve", { id: "hold-1" })).toEqual({
    error: coded("outcome_unknown"),
    account: { outcome: "unknown", text: expect.stringContaining("may or may not have taken effect") },
  });
  await home.client.down();
  expect(await request("gate.approve", { id: "hold-1" })).toEqual({ error: coded("not_found", /already decided/) });
  expect((await request("gate.list", {})).unknown).toMatchObject([{ id: "hold-1", outcome: "unknown" }]);
  expect(supplier.received).toMatchObject([{ method: "POST", body: '{"kg":25}' }]);
});
