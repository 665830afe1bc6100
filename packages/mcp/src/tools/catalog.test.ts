import { expect, test } from "vitest";
import { hostOf, type TestTool } from "../host.fixture.js";
import { createCatalog } from "./catalog.js";

const catalogOf = (...tools: TestTool[]) => createCatalog(hostOf(...tools), { who: "agent", name: "kit" });
const listed = (tool: Omit<TestTool, "name">) => catalogOf({ name: "bakery.flour", ...tool }).list()[0];

test("names that are too long or that collide are made unique, and each reaches its own tool", async () => {
  const long = `${"m".repeat(41)}.${"v".repeat(20)}`;
  const names = [`${long}a`, `${long}b`, "bakery.a.b", "bakery.a_b"];
  const catalog = catalogOf(...names.map((name) => ({ name, answer: () => ({ data: name }) })));
  for (const [n, { name }] of catalog.list().entries()) {
    expect(name).toMatch(/^[\w-]{1,53}$/);
    expect((await catalog.call(name, {})).content).toEqual([{ type: "text", text: names[n] }]);
  }
});

test("only a tool that is known to change nothing is marked read-only or idempotent", () => {
  const plain = { readOnlyHint: false, idempotentHint: false };
  expect(listed({})?.annotations).toEqual(plain);
  expect(listed({ readOnly: true })?.annotations).toEqual({ readOnlyHint: true, idempotentHint: true });
  expect(listed({ outward: "pay" })?.annotations).toEqual({ ...plain, destructiveHint: true, openWorldHint: true });
});

test("a description says outward, asked and paid first, and offers the examples without their fakes", () => {
  const examples = [{ input: { kg: 25 }, fakes: { fetch: "stand-in" } }];
  const tool = listed({ description: "Order flour", outward: "pay", reach: "asked", cost: "paid", examples });
  expect(tool?.description?.split("\n")).toEqual([
    expect.stringContaining("outside (pay)"),
    expect.stringContaining("not_asked"),
    expect.stringContaining("Paid"),
    "Order flour",
    'Example input: {"kg":25}',
  ]);
});

test("a choice at the root of an input becomes its properties, and the description gives the whole schema", () => {
  const branch = (key: string) => ({ required: [key], properties: { [key]: { type: "number" } } });
  const input = { oneOf: [branch("kg"), branch("bags"), branch("no such key!")] };
  const tool = listed({ input });
  expect(tool?.inputSchema).toEqual({
    type: "object",
    properties: { kg: { type: "number" }, bags: { type: "number" } },
  });
  expect(tool?.description).toContain(JSON.stringify(input));
});

test("data that only looks like a hold is passed on as data", async () => {
  for (const input of [{ held: "by juno" }, { held: "hold-1", sent: true }, { held: 2 }]) {
    expect((await catalogOf({ name: "a.b" }).call("a_b", input)).structuredContent).toEqual(input);
  }
});
