import { type Manifest, type ModuleContext, VyreError } from "@vyre/contract";
import { expect, test } from "vitest";
import { manifestOf, openHost, PERSON, tools } from "../host.fixture.js";
import type { HostOptions } from "../index.js";

async function openContext(rest: Partial<Manifest> = {}, options: Partial<HostOptions> = {}) {
  const kit = openHost(options);
  let ctx = {} as ModuleContext;
  await kit.host.load(
    kit.local(manifestOf("shop", ["own"], rest), (given) => {
      ctx = given;
    }),
  );
  return { ...kit, ctx };
}

const codeOf = (use: () => unknown) =>
  Promise.resolve()
    .then(use)
    .then(
      () => "passed",
      ({ code }) => code,
    );

test("every door that needs a declaration is undeclared without it", async () => {
  const { ctx, network } = await openContext();
  const uses = [
    () => tools(ctx, { other() {} }),
    () => ctx.call("other.tool"),
    () => ctx.events.emit("shop.opened"),
    () => ctx.events.on("*", () => {}),
    () => ctx.settings.get("shop.key"),
    () => ctx.settings.set("shop.key", 1),
    () => ctx.settings.on("shop.key", () => {}),
    () => ctx.vault.request("key", { url: "https://juniper.example" }),
    () => ctx.connections.call("vendor", "list"),
    () => ctx.fetch("https://juniper.example"),
    () => ctx.gate.request({ kind: "send", via: "mail.send", content: {} }),
    () => ctx.memory.write({ kind: "note", text: "hello" }),
    () => ctx.memory.teach("note", "hello"),
    () => ctx.ask("hello", { purpose: "greet" }),
    () => ctx.spend.record({ usd: 1, purpose: "greet" }),
    () => ctx.spend.check(),
    () => ctx.push.offer({ kind: "news", title: "hello" }),
  ];
  expect(await Promise.all(uses.map(codeOf))).toEqual(uses.map(() => "undeclared"));
  expect(network.sent).toEqual([]);
});

test("ctx.fetch checks the method, the URL, the address and the manifest, in that order and at each redirect", async () => {
  const { ctx, network } = await openContext({ needs: { network: ["*.juniper.example"] } });
  expect(await codeOf(() => ctx.fetch("nonsense", { method: "POST" as never }))).toBe("method_not_allowed");
  expect(await codeOf(() => ctx.fetch("nonsense"))).toBe("bad_input");
  expect(await codeOf(() => ctx.fetch("https://[::ffff:127.0.0.1]/"))).toBe("denied");
  expect(await codeOf(() => ctx.fetch("https://juniper.example/"))).toBe("undeclared");
  expect(network.sent).toEqual([]);

  network.answer = async () => ({ status: 302, headers: { location: "https://northwind.example/" }, body: "" });
  expect(await codeOf(() => ctx.fetch(new URL("https://www.juniper.example/")))).toBe("undeclared");
  expect(network.sent.map(({ url }) => url)).toEqual(["https://www.juniper.example/"]);
});

test("a cap of 0.50 lets five of ten parallel asks of 0.10 run", async () => {
  let asked = 0;
  const model = { quote: () => 0.1, ask: async () => ({ text: String(++asked), usd: 0.1 }) };
  const { ctx } = await openContext(
    { needs: { spend: { dailyUsd: 0.5 } } },
    { edges: { model: () => model } as never },
  );
  const answers = await Promise.all(
    Array.from({ length: 10 }, () => ctx.ask("hello", { purpose: "greet", maxUsd: 0.1 })),
  );
  expect(asked).toBe(5);
  expect(answers.filter(({ error }) => error?.code === "capped")).toHaveLength(5);
  expect(await ctx.spend.check()).toEqual({ ok: false, spentUsd: 0.5, capUsd: 0.5 });
});

test("an answer that the daily cap cut short says so", async () => {
  const model = { quote: () => 1, ask: () => Promise.reject(new VyreError("cut_off", "Raise maxUsd")) };
  const { ctx } = await openContext({ needs: { spend: { dailyUsd: 0.5 } } }, { edges: { model: () => model } });
  const messageOf = async (maxUsd?) => (await ctx.ask("hello", { purpose: "greet", maxUsd })).error.message;
  expect([await messageOf(0.1), await messageOf()]).toEqual([
    "Raise maxUsd",
    expect.stringContaining("daily cap of $0.5"),
  ]);
});

test("a failed ask costs nothing, unless it may have been billed", async () => {
  const model = { quote: () => 0.1, ask: (code: string) => Promise.reject(new VyreError(code, "no answer")) };
  const { ctx } = await openContext({ needs: { spend: { dailyUsd: 1 } } }, { edges: { model: () => model } as never });
  await ctx.ask("rate_limited", { purpose: "greet" });
  await ctx.ask("outcome_unknown", { purpose: "greet" });
  expect((await ctx.spend.check()).spentUsd).toBe(0.1);
});

test("with no model or connection, the answer says how to set one", async () => {
  const { ctx } = await openContext({
    needs: { spend: { dailyUsd: 1 }, connections: [{ provider: "notes", purpose: "read" }] },
  });
  expect((await ctx.ask("hello", { purpose: "greet" })).error?.message).toContain("vyre model set");
  expect((await ctx.connections.call("notes", "list")).error?.message).toContain("vyre connections add notes");
});

test("a connection's tool is held unless it is marked as a read, whatever its name", async () => {
  const called: string[] = [];
  const connection = {
    isRead: async (tool: string) => tool === "peek",
    call: async (tool: string) => ({ data: called.push(tool) }),
  };
  const needs = { connections: [{ provider: "notes", purpose: "keep notes" }] };
  const { ctx, host } = await openContext({ needs }, { edges: { connection: () => connection } as never });
  expect([await ctx.connections.call("notes", "peek"), await ctx.connections.call("notes", "get_all")]).toEqual([
    { data: 1 },
    { held: "hold-1" },
  ]);
  await host.approve("hold-1");
  expect(called).toEqual(["peek", "get_all"]);
});

test("a module reads only the events that it emits or watches, and emits none of Vyre's", async () => {
  const { ctx, services } = await openContext({ watches: { emits: ["shop.opened", "gate.approved"], on: ["mail.*"] } });
  services.events.emit("mail", "mail.arrived");
  services.events.emit("bank", "bank.paid");
  ctx.events.emit("shop.opened");
  expect(ctx.events.since(0).map(({ type }) => type)).toEqual(["mail.arrived", "shop.opened"]);
  expect(await codeOf(() => ctx.events.emit("gate.approved"))).toBe("denied");
  expect(await codeOf(() => ctx.events.emit("shop.opened", { text: "x".repeat(70_000) }))).toBe("limit");
});

test("settings are checked, applied live, and guarded ones are the person's alone", async () => {
  const settings = [
    { key: "shop.target", label: "Target", type: "int", default: 40 },
    { key: "shop.payee", label: "Payee", type: "string", security: true },
  ] as const;
  const { ctx } = await openContext({ settings: [...settings] });
  const heard = new Promise((resolve) => ctx.settings.on("shop.target", (...change) => resolve(change)));
  expect(await codeOf(() => ctx.settings.set("shop.target", "many"))).toBe("bad_input");
  expect(await codeOf(() => ctx.settings.set("shop.payee", "kit"))).toBe("denied");
  await ctx.settings.set("shop.target", 60);
  expect(await heard).toEqual([60, { key: "shop.target" }]);
});

test("ctx.tool refuses a duplicate and the keys that are kept for Vyre", async () => {
  const { ctx, host } = await openContext();
  const definition = { description: "Mine", examples: [], run: () => "first" };
  for (const key of ["presence", "internal", "hook", "callers"]) {
    expect(await codeOf(() => ctx.tool("shop.own", { ...definition, [key]: true }))).toBe("denied");
  }
  ctx.tool("shop.own", definition);
  expect(await codeOf(() => ctx.tool("shop.own", { ...definition, run: () => "second" }))).toBe("bad_input");
  expect(await host.call("shop.own", {}, PERSON)).toEqual({ data: "first" });
});

test("built-in tools are closed to a module that lists them", async () => {
  const { ctx } = await openContext({ needs: { tools: ["memory.search"] } });
  expect((await ctx.call("memory.search", { words: "flour" })).error?.code).toBe("not_declared");
});
