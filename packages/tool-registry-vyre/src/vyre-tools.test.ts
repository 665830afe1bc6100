import { Approvals, Context, Loader, Registry, Sessions } from "@vyre/tool-registry";
import { expect, it, vi } from "vitest";
import { bakeryHost, info, KIT } from "./bakery.fixture.js";
import { VyreTools } from "./index.js";

async function boot() {
  const bakery = bakeryHost();
  const onError = vi.fn();
  const loader = new Loader(new Context({ onError })).layer([
    { id: "vyre", plugin: VyreTools, config: { agent: "kit" } },
    { id: "tools", plugin: Registry },
    { id: "sessions", plugin: Sessions },
    { id: "approvals", plugin: Approvals },
  ]);
  loader.ctx.provide("vyreHost", bakery.host);
  const ctx = await loader.boot();
  ctx.get("sessions").create("s1");
  const asked = vi.fn(({ requestId }) => ctx.get("approvals").approve(requestId));
  ctx.on("approval/requested", asked);
  const tools = ctx.get("tools");
  const run = (name: string, args = {}) => tools.execute({ id: "c1", name, args, sessionId: "s1" });
  return { ...bakery, loader, tools, run, asked, onError, names: () => tools.schemas().map(({ name }) => name) };
}

it.each([
  ["gate.status", false, "never", "parallel"],
  ["bakery.orders", true, "policy", "serial"],
  ["bakery.target", true, "never", "serial"],
  ["bakery.flour", true, "never", "serial"],
])("claims no more about %s than is known", async (name, mutating, approval, concurrency) => {
  expect((await boot()).tools.fetch(name)).toMatchObject({ mutating, approval, concurrency });
});

it("sends an outward call to the Gate as the agent, without asking first", async () => {
  const { run, asked, calls } = await boot();
  expect((await run("bakery.flour", { kg: 25 })).content).toEqual({ held: "hold-1" });
  expect(calls).toEqual([["bakery.flour", { kg: 25 }, { ...KIT, thread: "s1" }]]);
  expect(asked).not.toHaveBeenCalled();
});

it("answers data as content, and a refusal with its code", async () => {
  const { run, asked } = await boot();
  expect((await run("bakery.orders")).content).toBe("bakery.orders");
  expect(asked).toHaveBeenCalledOnce();
  expect((await run("bakery.target")).error).toBe("not_asked: alex did not ask for this");
});

it("follows installs, updates and removals, and leaves the other tools alone", async () => {
  const { change, names, tools } = await boot();
  const status = tools.fetch("gate.status");
  change(() => [info("gate.status", { readOnly: true }), info("bakery.flour"), info("studio.book")]);
  expect(names()).toEqual(["gate.status", "bakery.flour", "studio.book"]);
  expect(tools.fetch("bakery.flour").approval).toBe("policy");
  expect(tools.fetch("gate.status")).toBe(status);
});

it("reports a name that is taken, and registers the rest", async () => {
  const { change, names, tools, onError } = await boot();
  tools.register({ name: "studio.book", description: "Ours", handler: () => null });
  change(() => [info("studio.book"), info("studio.list")]);
  expect(names()).toEqual(["studio.book", "studio.list"]);
  expect(onError).toHaveBeenCalledWith(expect.objectContaining({ code: "duplicate" }), "registering studio.book");
});

it("takes its tools and its listener with it when unloaded", async () => {
  const { loader, names, listeners } = await boot();
  await loader.unload("vyre");
  expect([names(), listeners.size]).toEqual([[], 0]);
});

it("mends a model's null and stringified list before the registry checks them", async () => {
  const { change, run, calls } = await boot();
  const input = { type: "object", properties: { bags: { type: "array" }, day: { type: "string" } } };
  change(() => [info("bakery.orders", { input })]);
  expect((await run("bakery.orders", { bags: "[1]", day: null })).error).toBeNull();
  expect(calls[0]?.[1]).toStrictEqual({ bags: [1] });
});
