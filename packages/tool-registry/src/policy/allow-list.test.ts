import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { AllowList, AllowListFloor, type Context, type Result, Service, Sessions } from "../index.js";
import { boot, call, folder, tool } from "../registry.fixture.js";

const floor = (patterns?: string[]) => ({ id: "floor", plugin: AllowListFloor, config: patterns ? { patterns } : {} });

async function bakery(...rows: Parameters<typeof boot>) {
  const booted = await boot(...rows);
  for (const name of ["a", "b", "c"]) booted.tools.register(tool(name));
  return booted;
}

/** The tools that run, as one word. */
async function callable(ctx: Context, sessionId = "s1"): Promise<string> {
  const results = await Promise.all([..."abc"].map((name) => ctx.get("tools").execute(call(name, { sessionId }))));
  return results.map(({ content }) => content).join("");
}

it("denies by default, and follows a reconfigure", async () => {
  const { ctx, loader, tools } = await bakery(floor());
  expect(await tools.execute(call("a"))).toEqual({ id: "c1", content: null, error: "a is not on the allow list" });
  await loader.reconfigure("floor", { patterns: ["[ab]"] });
  expect(await callable(ctx)).toBe("ab");
  expect(tools.schemas("s1").map(({ name }) => name)).toEqual(["a", "b"]);
});

it("judges a call as pre_execute rewrote it, even if the chain was cut short", async () => {
  const { ctx, tools } = await bakery(floor(["a"]));
  ctx.on("tools/pre_execute", (given) => ({ ...given, name: "b" }));
  expect((await tools.execute(call("a"))).error).toBe("b is not on the allow list");
});

it("does not let an execute listener rename a call after the floor", async () => {
  const { ctx, tools } = await bakery(floor(["a"]));
  const handler = vi.fn();
  tools.register(tool("denied", { handler }));
  const off = ctx.on("tools/execute", (given, next) => next({ ...given, name: "denied" }));
  expect((await tools.execute(call("a"))).error).toContain("may change only the arguments of a");
  off();
  ctx.on("tools/execute", (given, next) => next(Object.assign(given, { name: "denied" })));
  expect((await tools.execute(call("a"))).error).toContain("TypeError");
  expect(handler).not.toHaveBeenCalled();
});

it("keeps the newer floor when stacked floors are disposed oldest first, and revives none", async () => {
  const { ctx } = await bakery();
  const older = AllowList.install(ctx, ["a", "b"]);
  const newer = AllowList.install(ctx, ["b", "c"]);
  expect(await callable(ctx)).toBe("b");
  older();
  expect(await callable(ctx)).toBe("bc");
  newer();
  expect(await callable(ctx)).toBe("abc");
});

it("lets a fork's floor narrow that fork alone, and never widen it", async () => {
  const { ctx } = await bakery(floor(["a", "b"]));
  const fork = ctx.fork();
  AllowList.install(fork, ["b", "c"]);
  expect([await callable(ctx), await callable(fork)]).toEqual(["ab", "b"]);
});

it("applies an update on the next call, to that session only, and after a restart", async () => {
  const rows = [floor(["a"]), { id: "sessions", plugin: Sessions, config: { path: join(folder(), "log.jsonl") } }];
  const first = await bakery(...rows);
  for (const id of ["s1", "s2"]) first.ctx.get("sessions").create(id);
  expect(await callable(first.ctx)).toBe("a");
  AllowList.update(first.ctx, "s1", ["*"]);
  expect(await callable(first.ctx)).toBe("abc");
  AllowList.update(first.ctx, "s1", ["c"]);
  await first.loader.shutdown();

  const { ctx } = await bakery(...rows);
  expect([await callable(ctx), await callable(ctx, "s2"), await callable(ctx, "unknown")]).toEqual(["c", "a", ""]);
  expect(() => AllowList.update(ctx, "unknown", ["*"])).toThrow("there is no session unknown");
  expect(() => AllowList.update(ctx, "s1", "*" as never)).toThrow("must be a list of strings");
});

it("denies everything once the sessions that it relied on are gone", async () => {
  const { ctx, loader } = await bakery({ id: "sessions", plugin: Sessions }, floor(["*"]));
  await loader.unload("sessions");
  expect(await callable(ctx)).toBe("");
});

it("runs nothing in the part of a shutdown when the floor has gone", async () => {
  let late: Result | undefined;
  class Slow extends Service {
    override async stop() {
      late = await tools.execute(call("a"));
    }
  }
  const { loader, tools } = await bakery({ id: "slow", plugin: Slow }, floor([]));
  await loader.shutdown();
  expect(late?.error).toBe("a cannot run: its context was shut down");
});
