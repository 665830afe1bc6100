import { describe, expect, onTestFinished, test, vi } from "vitest";
import { testModule } from "../index.js";
import { writeModule } from "../module.fixture.js";
import { PATIENT } from "./both-links.fixture.js";

const ORDER = { type: "object", properties: { bags: { type: "array" }, day: { type: "string" } } };
const RUNS = `{
  bake: (_, { signal, progress }) => new Promise((_, reject) => {
    signal.addEventListener("abort", () => { ctx.log.info("oven off"); reject(signal.reason); });
    progress(1, 3, "warming");
  }),
  morning: () => ctx.call("bakery.bake"),
  count(_, meta) {
    for (const done of [1, 1, "soon", 2]) meta.progress(done, 2);
    return Object.keys(meta);
  },
  flood(_, meta) { for (let done = 0; done < 2000; done++) meta.progress(done); },
  photo: ({ type }) => ({ photo: ctx.media(new Uint8Array([0, 255]), type) }),
  flour: (input) => input,
}`;

async function bakery(sandbox: boolean, callMs?: number) {
  const verbs = ["bake", "morning", "count", "flood", "photo"];
  const tools = [...verbs.map((verb) => ({ name: `bakery.${verb}` })), { name: "bakery.flour", outward: "pay" }];
  const start = `for (const [verb, run] of Object.entries(${RUNS}))
    ctx.tool("bakery." + verb, { description: verb, input: ${JSON.stringify(ORDER)}, examples: [], run });`;
  const dir = writeModule(start, { name: "bakery", does: { tools } });
  const h = await testModule(dir, { sandbox, timing: { ...PATIENT, ...(callMs && { callMs }) } });
  onTestFinished(h.stop);
  return h;
}

describe.each([false, true])("with sandbox %s", (sandbox) => {
  test("a cancel stops the tool and the tools that it called, and one that comes first runs nothing", async () => {
    const h = await bakery(sandbox);
    const control = new AbortController();
    const { signal } = control;
    const stopped = await h.call("bakery.bake", {}, { signal, progress: () => control.abort() });
    expect(stopped.error?.code).toBe("cancelled");
    expect((await h.call("bakery.count", {}, { signal })).error?.message).toContain("cancelled before it ran");

    const outer = new AbortController();
    const nested = h.call("bakery.morning", {}, { signal: outer.signal });
    await vi.waitUntil(() => h.calls.length > 0, 20_000);
    outer.abort();
    expect((await nested).data).toMatchObject({ error: { code: "cancelled" } });
  });

  test("progress arrives while it grows, a flood is thinned, and meta compares as it did", async () => {
    const h = await bakery(sandbox);
    const progress = vi.fn();
    expect((await h.call("bakery.count", {}, { progress })).data).toEqual(["caller", "who", "asked"]);
    expect(progress.mock.calls).toEqual([
      [1, 2, undefined],
      [2, 2, undefined],
    ]);
    await h.call("bakery.flood", {}, { progress });
    expect(progress.mock.calls.length).toBeLessThan(1000);
  });

  test("media keeps its bytes, and needs a type", async () => {
    const h = await bakery(sandbox);
    const photo = { $media: "image/png", base64: "AP8=" };
    expect(await h.call("bakery.photo", { type: "Image/PNG; q=1" })).toEqual({ data: { photo } });
    expect((await h.call("bakery.photo", { type: "png" })).error?.code).toBe("bad_input");
  });
});

test("a tool that passes its time limit hears of it through the signal", async () => {
  const h = await bakery(false, 50);
  expect((await h.call("bakery.bake")).error?.code).toBe("timeout");
  await vi.waitUntil(() => h.logs.some(({ message }) => message === "oven off"), 20_000);
});

test("an agent's null and stringified list are mended before the hold is made, and a person's are not", async () => {
  const h = await bakery(false);
  const slipped = { bags: "[1, 2]", day: null };
  expect(await h.call("bakery.flour", slipped, { who: "agent" })).toEqual({ held: "hold-1" });
  expect(h.holds[0]?.content).toStrictEqual({ bags: [1, 2] });
  expect((await h.call("bakery.flour", slipped)).error?.code).toBe("bad_input");
});

test("a validator given as a tool's input is refused, since it would check nothing", async () => {
  const start = `ctx.tool("bakery.add", { input: { type: "object", "~standard": { version: 1 } }, run() {} });`;
  const dir = writeModule(start, { name: "bakery", does: { tools: [{ name: "bakery.add" }] } });
  await expect(testModule(dir, { timing: PATIENT })).rejects.toThrow("bakery.add needs JSON Schemas");
});
