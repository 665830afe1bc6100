import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { AllowList, Approvals, Sessions, type ToolOptions } from "../index.js";
import { boot, call, folder, settle, tool } from "../registry.fixture.js";

async function bakery(path?: string) {
  const booted = await boot(
    { id: "approvals", plugin: Approvals },
    { id: "sessions", plugin: Sessions, config: path ? { path } : {} },
  );
  booted.ctx.get("sessions").create("s1");
  const handler = vi.fn((args: unknown) => args);
  const remove = booted.tools.register(tool("flour", { approval: "always", handler }));
  const approvals = booted.ctx.get("approvals");
  const order = (args: object = { kg: 25 }, signal?: AbortSignal) =>
    booted.tools.execute(call("flour", { args }), { signal });
  const waiting = async () => {
    await settle();
    return approvals.pending().map(({ requestId }) => requestId) as [string, string];
  };
  return { ...booted, approvals, handler, remove, order, waiting };
}

it.each<[Partial<ToolOptions>, number]>([
  [{ approval: "always" }, 1],
  [{ approval: "policy", mutating: true }, 1],
  [{ approval: "policy" }, 0],
  [{ approval: "never", mutating: true }, 0],
])("asks about %j %i times", async (metadata, times) => {
  const { ctx, tools, approvals } = await bakery();
  const asked = vi.fn(({ requestId }) => approvals.approve(requestId));
  ctx.on("approval/requested", asked);
  tools.register(tool("a", metadata));
  expect((await tools.execute(call("a"))).content).toBe("a");
  expect(asked).toHaveBeenCalledTimes(times);
});

it("denies an always tool with no approvals row, and leaves a policy tool to the floor", async () => {
  const { tools, loader, handler, order } = await bakery();
  await loader.unload("approvals");
  tools.register(tool("a", { approval: "policy", mutating: true }));
  expect((await order()).error).toContain("flour denied: it always needs approval");
  expect(handler).not.toHaveBeenCalled();
  expect((await tools.execute(call("a"))).content).toBe("a");
});

it("lets the floor decide before anyone is asked, and again after", async () => {
  const { ctx, approvals, order, waiting } = await bakery();
  const parked = order();
  AllowList.install(ctx, []);
  expect((await order()).error).toBe("flour is not on the allow list");
  expect(await waiting()).toHaveLength(1);
  approvals.approve((await waiting())[0]);
  expect((await parked).error).toBe("flour is not on the allow list");
});

it("gives the reason of a refusal, and takes one verdict only", async () => {
  const { approvals, handler, order, waiting } = await bakery();
  const parked = order();
  const [id] = await waiting();
  approvals.deny(id, "too much");
  expect(() => approvals.approve(id)).toThrow("is not pending");
  expect((await parked).error).toBe("flour denied: too much");
  expect(handler).not.toHaveBeenCalled();
});

it("uses a verdict up, so an identical call asks again", async () => {
  const { approvals, handler, order, waiting } = await bakery();
  const first = order();
  void order();
  approvals.approve((await waiting())[0]);
  await first;
  void order();
  expect(await waiting()).toHaveLength(2);
  expect(handler).toHaveBeenCalledOnce();
});

it("gives two different calls under one id a request each", async () => {
  const { approvals, handler, order, waiting } = await bakery();
  const small = order({ kg: 1 });
  void order({ kg: 500 });
  approvals.approve((await waiting())[0]);
  expect((await small).content).toEqual({ kg: 1 });
  expect(approvals.pending("s1")).toMatchObject([{ callId: "c1", name: "flour", args: { kg: 500 } }]);
  expect(handler).toHaveBeenCalledOnce();
});

it("runs exactly the arguments that the person saw", async () => {
  const { ctx, approvals, order, waiting } = await bakery();
  const items = ["rye"];
  ctx.on("tools/execute", (given, next) => next({ ...given, args: { ...given.args, kg: 50 } }));
  const parked = order({ kg: 1, items });
  const [id] = await waiting();
  expect(approvals.pending()[0]?.args).toEqual({ kg: 50, items: ["rye"] });
  items.push("spelt");
  approvals.approve(id);
  expect((await parked).content).toEqual({ kg: 50, items: ["rye"] });
});

it("does not run a tool that was replaced while its call was parked", async () => {
  const { tools, approvals, remove, order, waiting } = await bakery();
  const parked = order();
  remove();
  tools.register(tool("flour"));
  approvals.approve((await waiting())[0]);
  expect((await parked).error).toBe("flour was removed before it could run");
});

it("releases parked calls when it is unloaded", async () => {
  const { loader, handler, order } = await bakery();
  const parked = order();
  await loader.unload("approvals");
  expect((await parked).error).toBe("flour denied: approvals were unloaded before it could run");
  expect(handler).not.toHaveBeenCalled();
});

it("withdraws the request of a cancelled call", async () => {
  const { order, waiting } = await bakery();
  const controller = new AbortController();
  const parked = order({}, controller.signal);
  expect(await waiting()).toHaveLength(1);
  controller.abort();
  expect((await parked).error).toBe("cancelled before execution");
  expect(await waiting()).toEqual([]);
});

it("keeps a request and its verdict over restarts, for one run of that call alone", async () => {
  const path = join(folder(), "log.jsonl");
  const first = await bakery(path);
  void first.order({ kg: 25, kind: "rye" });
  const [id] = await first.waiting();
  await first.loader.shutdown();

  const second = await bakery(path);
  expect(await second.waiting()).toEqual([id]);
  second.approvals.approve(id);
  await second.loader.shutdown();

  const third = await bakery(path);
  void third.order({ kg: 26, kind: "rye" });
  expect((await third.order({ kind: "rye", kg: 25 })).error).toBeNull();
  expect(third.handler).toHaveBeenCalledOnce();
  await third.loader.shutdown();

  const fourth = await bakery(path);
  void fourth.order({ kg: 25, kind: "rye" });
  expect(await fourth.waiting()).toHaveLength(2);
  expect(fourth.handler).not.toHaveBeenCalled();
});
