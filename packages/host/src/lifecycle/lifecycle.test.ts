import { setTimeout as delay } from "node:timers/promises";
import type { ModuleContext } from "@vyre/contract";
import { expect, onTestFinished, test, vi } from "vitest";
import { AGENT, manifestOf, openHost, tools } from "../host.fixture.js";
import { inProcess } from "../index.js";
import { ctxDriver } from "../links/ctx-driver.js";
import { localLink } from "../links/in-process.js";
import type { ModuleSource } from "../options.js";
import { createBackoff } from "./backoff.js";

const record = (name: string) => ({ name, description: "As recorded", input: { type: "object" }, examples: [] });
const eventually = (check: () => void) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

test("a module with recorded tools is listed asleep, starts once for many calls, and sleeps when idle", async () => {
  const { host, local } = openHost({ timing: { idleMs: 40 } });
  const life: string[] = [];
  const source = local(manifestOf("shop", ["ping"]), (ctx) => {
    life.push("start");
    tools(ctx, { ping: () => "pong" });
    return { stop: () => life.push("stop") };
  });
  await host.load({ ...source, tools: [record("shop.ping")] });
  expect(host.modules()).toMatchObject([{ state: "running", awake: false }]);
  expect(life).toEqual([]);

  await Promise.all([1, 2, 3].map(() => host.call("shop.ping", {}, AGENT)));
  expect(host.tools()[0]?.description).toBe("As recorded");
  await eventually(() => expect(life).toEqual(["start", "stop"]));
  expect(await host.call("shop.ping", {}, AGENT)).toEqual({ data: "pong" });
  expect(host.modules()[0]?.use.calls).toBe(4);
});

test("events wake a sleeping subscriber in order, and those from while the host was down are not lost", async () => {
  const { host, reopen, local, services } = openHost();
  const heard: unknown[] = [];
  const source = local(manifestOf("ear", [], { watches: { on: ["mail.*"] } }), (ctx) => {
    ctx.events.on("mail.*", () => {
      throw new Error("this listener harms nobody");
    });
    ctx.events.on("mail.arrived", ({ payload }) => heard.push(payload.n));
  });
  await host.load({ ...source, tools: [] });
  for (let n = 0; n < 250; n++) services.events.emit("mail", "mail.arrived", { n });
  await host.settled();
  await host.close();

  services.events.emit("mail", "mail.arrived", { n: 250 });
  const next = reopen();
  await next.load({ ...source, tools: [] });
  await next.settled();
  expect(heard).toEqual([...Array(251).keys()]);
});

test("a listener that is slow for a long line of events hears each once, in order", async () => {
  const { host, local, services } = openHost({ timing: { callMs: 500 } });
  const heard: unknown[] = [];
  const hear = async ({ payload }) => heard.push(payload.n) && (await delay(60));
  await host.load(
    local(manifestOf("ear", [], { watches: { on: ["mail.*"] } }), (ctx) => void ctx.events.on("mail.*", hear)),
  );
  for (let n = 0; n < 12; n++) services.events.emit("mail", "mail.arrived", { n });
  await host.settled();
  expect(heard).toEqual([...Array(12).keys()]);
});

test.each([
  ["at once", (ctx) => ctx.events.emit(`${ctx.name}.said`)],
  ["from a timer", (ctx) => void setTimeout(() => ctx.events.emit(`${ctx.name}.said`))],
  ["through a tool", (ctx) => ctx.call(`${ctx.name}.say`)],
])("two listeners that answer each other %s are cut off, and the log says so", async (_how, answer) => {
  const { host, local, services, log } = openHost();
  for (const [name, other] of [
    ["hen", "egg"],
    ["egg", "hen"],
  ]) {
    const watches = { on: [`${other}.said`], emits: [`${name}.said`] };
    await host.load(
      local(manifestOf(name, ["say"], { watches }), (ctx) => {
        tools(ctx, { say: () => void ctx.events.emit(`${name}.said`) });
        ctx.events.on(`${other}.said`, () => answer(ctx));
      }),
    );
  }
  for (const round of [1, 2]) {
    await host.call("hen.say", {}, AGENT);
    await eventually(() =>
      expect(log("egg").filter((line) => line.includes("limit of 16 events"))).toHaveLength(round),
    );
    expect(services.events.latestId()).toBe(17 * round);
  }
});

test("a loop that branches is cut by its size, long before its depth, and logged once", async () => {
  const { host, local, services, log } = openHost();
  await host.load(
    local(manifestOf("hen", ["say"], { watches: { on: ["hen.*"], emits: ["hen.said", "hen.laid"] } }), (ctx) => {
      tools(ctx, { say: () => void ctx.events.emit("hen.said") });
      ctx.events.on("hen.*", ({ type }) => {
        for (let echo = 0; echo < 20; echo++) ctx.events.emit(type === "hen.said" ? "hen.laid" : "hen.said");
      });
    }),
  );
  await host.call("hen.say", {}, AGENT);
  await expect.poll(() => services.events.cursors.behind(), { timeout: 50_000 }).toEqual([]);
  expect(services.events.latestId()).toBe(1 + 20 + 10_020);
  expect(log("hen")).toEqual([expect.stringContaining("began with event 1 is past the limit of 10000 events")]);
}, 60_000);

test.each([
  ["a pause", (host, work) => host.paused(work)],
  ["a replacement", (host, work, source) => host.replace("hen", () => work().then(() => source))],
])("%s during a chain of calls that comes back to the module lets it finish first", async (_what, change) => {
  const { host, local } = openHost({ timing: { callMs: 600_000 } });
  const order: string[] = [];
  let go: (() => void) | undefined;
  const hen = local(manifestOf("hen", ["ask", "answer"], { needs: { tools: ["egg.relay"] } }), (ctx) =>
    tools(ctx, {
      ask: () => new Promise<void>((resolve) => (go = resolve)).then(() => ctx.call("egg.relay")),
      answer: () => order.push("answered"),
    }),
  );
  const egg = manifestOf("egg", ["relay"], { needs: { tools: ["hen.answer"] } });
  await host.load(
    hen,
    local(egg, (ctx) => tools(ctx, { relay: () => ctx.call("hen.answer") })),
  );
  const asked = host.call("hen.ask", {}, AGENT);
  await eventually(() => expect(go).toBeDefined());
  const changed = change(host, async () => order.push("changed"), {
    ...hen,
    tools: ["ask", "answer"].map((verb) => record(`hen.${verb}`)),
  });
  const later = host.call("hen.answer", {}, AGENT);
  await delay(10);
  go?.();
  expect(await asked).toEqual({ data: { data: { data: 1 } } });
  await Promise.all([changed, later]);
  expect(order).toEqual(["answered", "changed", "answered"]);
});

test("an approval that arrives during a pause waits, and then runs", async () => {
  const { host, local } = openHost();
  await host.load(
    local(manifestOf("shop", [{ name: "shop.pay", outward: "pay" }]), (ctx) => tools(ctx, { pay: () => "paid" })),
  );
  const { held } = await host.call("shop.pay", {}, AGENT);
  const { approving } = await host.paused(async () => {
    const approving = host.approve(held);
    await delay(10);
    return { approving };
  });
  expect(await approving).toMatchObject({ data: "paid" });
});

test("what a module requires starts first; a missing, outdated or cyclic requirement fails it", async () => {
  const { host, local } = openHost();
  const started: string[] = [];
  const module = (name: string, requires: string[] | Record<string, string>) => ({
    ...local(manifestOf(name, [], { requires }), () => void started.push(name)),
    tools: [],
  });
  await host.load(
    module("app", { base: "^1.0.0", memory: "*" }),
    module("base", []),
    module("hen", ["egg"]),
    module("egg", ["hen"]),
    module("lost", ["nowhere"]),
    module("new", { base: "^2.0.0" }),
  );
  expect(host.modules().map(({ name, state, reason }) => [name, state, reason])).toEqual([
    ["app", "running", undefined],
    ["base", "running", undefined],
    ["egg", "failed", expect.stringContaining("hen -> egg -> hen")],
    ["hen", "failed", expect.stringContaining("cycle")],
    ["lost", "failed", expect.stringContaining("nowhere, which is not installed")],
    ["new", "failed", expect.stringContaining("1.0.0 is installed")],
  ]);
  await host.wake("app");
  expect(started).toEqual(["base", "app"]);
  await host.unload("base");
  expect(host.modules()[0]).toMatchObject({ name: "app", state: "failed" });
});

test("a module loads only in the home's roles", async () => {
  const { host, local } = openHost({ roles: ["box"] });
  await host.load({
    ...local(manifestOf("desk", ["ping"], { roles: ["mac"] }), () => {}),
    tools: [record("desk.ping")],
  });
  expect(host.modules()).toMatchObject([{ state: "off" }]);
  expect((await host.call("desk.ping", {}, AGENT)).error?.message).toContain("modules.roles");
});

test("a replacement lets the call in flight finish, and serves the calls that waited for it", async () => {
  const { host, local } = openHost();
  let finish = (_: string) => {};
  const version = (run: () => unknown) => ({
    ...local(manifestOf("shop", ["which"]), (ctx) => tools(ctx, { which: run })),
    tools: [record("shop.which")],
  });
  await host.load(
    version(
      () =>
        new Promise((resolve) => {
          finish = resolve;
        }),
    ),
  );
  const changed = vi.fn();
  host.onToolsChanged(changed);
  const inFlight = host.call("shop.which", {}, AGENT);
  await eventually(() => expect(host.modules()[0]?.use.calls).toBe(1));
  await host.wake("shop");

  const replacing = host.replace("shop", () => version(() => "new"));
  const waiting = host.call("shop.which", {}, AGENT);
  finish("old");
  expect(await Promise.all([inFlight, waiting, replacing])).toEqual([{ data: "old" }, { data: "new" }, undefined]);
  expect(changed).toHaveBeenCalled();

  await expect(host.replace("shop", () => Promise.reject(new Error("no room")))).rejects.toThrow("no room");
  expect(await host.call("shop.which", {}, AGENT)).toEqual({ data: "new" });
});

test("a module may call its own tool from start", async () => {
  const { host, local } = openHost();
  let answer: unknown;
  await host.load(
    local(manifestOf("shop", ["ping"]), async (ctx) => {
      tools(ctx, { ping: () => "pong" });
      answer = await ctx.call("shop.ping");
    }),
  );
  expect(answer).toEqual({ data: "pong" });
});

test("a start that throws or is late fails the module with its reason, and a late stop is cut off", async () => {
  const { host, local } = openHost({ timing: { startMs: 1_000, stopMs: 50 } });
  const never = () => new Promise(() => {});
  await expect(host.load(local(manifestOf("slow", []), never))).rejects.toThrow("start did not return within 1 s");
  await expect(host.load(local(manifestOf("bad", []), () => Promise.reject(new Error("no oven"))))).rejects.toThrow(
    "no oven",
  );
  expect(host.modules()).toMatchObject([{ state: "failed", reason: "no oven" }, { state: "failed" }]);
  await host.load(local(manifestOf("stuck", []), () => ({ stop: never })));
  await expect(host.sleep("stuck")).rejects.toThrow("stop did not return");
});

test("the time that a module waits for a processor does not count against its start, up to a point", async () => {
  const starved = (source: ModuleSource, start: () => Promise<never>): ModuleSource => ({
    ...source,
    launch: ctxDriver(async (...given) => ({
      ...(await localLink({ module: { start } })(...given)),
      starvedMs: () => performance.now(),
    })),
  });
  const patient = openHost({ timing: { startMs: 20 } });
  await patient.host.load(
    starved(
      patient.local(manifestOf("busy", []), () => {}),
      () => new Promise((done) => setTimeout(done, 200)),
    ),
  );
  expect(patient.host.modules()).toMatchObject([{ state: "running" }]);

  const { host, local } = openHost({ timing: { startMs: 20, loadMs: 400 } });
  await expect(
    host.load(
      starved(
        local(manifestOf("stuck", []), () => {}),
        () => new Promise(() => {}),
      ),
    ),
  ).rejects.toThrow("start did not return");
});

test("restarts are spaced out, up to a minute, until something succeeds", () => {
  const backoff = createBackoff(() => 0);
  const waits = Array.from({ length: 11 }, () => {
    backoff.failed();
    return backoff.remainingMs();
  });
  expect(waits).toEqual([0, 250, 500, 1000, 2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]);
  backoff.succeeded();
  expect(backoff.remainingMs()).toBe(0);
});

test("in process, ctx works in the tick of load, and fake timers never reach the host", async () => {
  const { host, local } = openHost({ timing: { idleMs: 60_000 } });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let ctx = {} as ModuleContext;
  const onContext = (given: ModuleContext) => {
    ctx = given;
  };
  const source = local(manifestOf("shop", ["ping"]), () => {});
  const loading = host.load({ ...source, launch: inProcess({ module: { start() {} }, onContext }) });
  tools(ctx, { ping: () => "pong" });
  const answers = Promise.all([ctx.call("shop.ping"), host.call("shop.ping", {}, AGENT)]);
  vi.advanceTimersByTime(3_600_000);
  expect(await answers).toEqual([{ data: "pong" }, { data: "pong" }]);
  await loading;
  expect(vi.getTimerCount()).toBe(0);
});
