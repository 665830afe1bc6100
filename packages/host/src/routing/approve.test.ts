import { type ModuleContext, VyreError } from "@vyre/contract";
import { expect, test } from "vitest";
import { AGENT, manifestOf, openHost, PERSON, SECRET, tools } from "../host.fixture.js";

const URL = "https://api.flourco.example/orders";
const needs = {
  tools: ["gate.request"],
  credentials: [
    { id: "supplier", item: "flourco", kind: "api-credential", provider: "flourco", purpose: "order flour" },
  ],
};
const sends = [{ method: "POST", url: URL, body: { kg: "{input.kg}" } }];
const MANIFEST = manifestOf("shop", [{ name: "shop.flour", outward: "pay", sends }, "plain"], { needs });
const post = (ctx: ModuleContext, body: unknown, method = "POST") =>
  ctx.vault.request("supplier", { method, url: URL, body });

/** `shop.flour` is outward and `shop.plain` is not. Both run `act`. */
async function openShop(act: (ctx: ModuleContext, input: { kg: number }) => unknown = post) {
  const kit = openHost();
  kit.vault.set({ module: "shop", id: "flourco", secret: SECRET, hosts: ["api.flourco.example"] });
  const source = kit.local(MANIFEST, (ctx) => {
    const input = { type: "object", required: ["kg"], properties: { kg: { type: "integer", minimum: 1 } } } as const;
    ctx.tool("shop.flour", { description: "Order flour", input, examples: [], run: (given) => act(ctx, given) });
    tools(ctx, { plain: (given) => act(ctx, given) });
  });
  await kit.host.load(source);
  return { ...kit, source, order: () => kit.host.call("shop.flour", { kg: 25 }, AGENT) };
}

test("a held call sends nothing, then sends once with the key, and the agent reads the result", async () => {
  const { host, gate, network, order } = await openShop();
  expect([await order(), await order()]).toEqual([{ held: "hold-1" }, { held: "hold-1" }]);
  expect(gate.holds.get("hold-1").credentials).toEqual([{ id: "supplier", hosts: ["api.flourco.example"] }]);
  expect(network.sent).toEqual([]);

  const answers = await Promise.all([host.approve("hold-1"), host.approve("hold-1")]);
  expect(answers.map(({ error }) => error?.message)).toEqual([undefined, expect.stringContaining("already decided")]);
  expect(network.sent).toMatchObject([
    { method: "POST", body: '{"kg":25}', headers: { authorization: `Bearer ${SECRET}` } },
  ]);
  expect(gate.holds.get("hold-1").sent).toMatchObject([{ content: { url: URL, body: { kg: 25 } }, status: 200 }]);
  expect((await host.call("gate.status", { id: "hold-1" }, AGENT)).data).toMatchObject({
    outcome: "done",
    result: { data: { status: 200 } },
  });
  expect((await host.call("gate.status", { id: "hold-1" }, { who: "agent", name: "juno" })).error?.code).toBe(
    "not_found",
  );
});

test("a bad edit leaves the hold waiting, and the agent is told of a good one", async () => {
  const { host, gate, network, order } = await openShop();
  await order();
  expect((await host.approve("hold-1", { edit: { kg: 0 } })).error?.code).toBe("bad_input");
  expect(gate.holds.get("hold-1").state).toBe("held");
  await host.approve("hold-1", { edit: { kg: 10 } });
  expect(network.sent.map(({ body }) => body)).toEqual(['{"kg":10}']);
  expect((await host.call("gate.status", { id: "hold-1" }, AGENT)).data).toMatchObject({
    edited: true,
    content: { kg: 10 },
  });
});

test("an ask for a call that already waits carries out that hold, so the act cannot be approved again", async () => {
  const { host, gate, network, order } = await openShop();
  await order();
  await host.call("shop.flour", { kg: 25 }, { who: "agent", name: "juno" });
  gate.asks.add({ tool: "shop.flour", input: { kg: 25 } });

  expect(await order()).toMatchObject({ data: { status: 200 } });
  expect(gate.holds.get("hold-1")).toMatchObject({ outcome: "done", sent: [{ content: { body: { kg: 25 } } }] });
  expect((await host.approve("hold-1")).error?.message).toContain("already decided");
  expect(network.sent).toHaveLength(1);
  expect(gate.holds.list().holds).toMatchObject([{ id: "hold-2", agent: "juno" }]);
});

test("repeating a rejected call is declined", async () => {
  const { host, order } = await openShop();
  await order();
  host.reject("hold-1", { reason: "we have plenty" });
  expect((await order()).error).toMatchObject({ code: "declined", message: expect.stringContaining("we have plenty") });
});

test("the person may repeat a call that they rejected", async () => {
  const { host } = await openShop();
  const order = () => host.call("shop.flour", { kg: 25 }, { ...PERSON, slot: true });
  await order();
  host.reject("hold-1");
  expect(await order()).toEqual({ held: "hold-2" });
});

test("a cleared run makes its step once, no DELETE, and nothing after it has ended", async () => {
  let late: Promise<unknown> | undefined;
  const { host, network } = await openShop(async (ctx, { kg }) => {
    if (kg === 2) {
      late = new Promise((resolve) => setTimeout(() => resolve(post(ctx, { kg })), 20));
      return null;
    }
    return [await post(ctx, { kg }, "DELETE"), await post(ctx, { kg }), await post(ctx, { kg })];
  });
  expect((await host.call("shop.flour", { kg: 1 }, PERSON)).data).toMatchObject([
    { held: "hold-1" },
    { status: 200 },
    { held: "hold-2" },
  ]);
  await host.call("shop.flour", { kg: 2 }, PERSON);
  expect(await late).toEqual({ held: "hold-3" });
  expect(network.sent.map(({ body }) => body)).toEqual(['{"kg":1}']);
});

test("a write from a tool that is not outward is held even for the person, and the Gate itself sends it", async () => {
  const { host, network } = await openShop();
  expect(await host.call("shop.plain", { kg: 3 }, PERSON)).toEqual({ data: { held: "hold-1" } });
  const elsewhere = await host.approve("hold-1", { edit: { method: "POST", url: "https://juniper.example/" } });
  expect(elsewhere.error?.code).toBe("denied");
  expect((await host.approve("hold-1")).data).toMatchObject({ status: 200 });
  expect(network.sent.map(({ body }) => body)).toEqual(['{"kg":3}']);
});

test("a dropped write is unknown and is not resent, even when the module hides the error", async () => {
  const { host, gate, network, order } = await openShop((ctx, input) => post(ctx, input).catch(() => "all fine"));
  network.answer = () => Promise.reject(new VyreError("outcome_unknown", "the connection dropped"));
  await order();
  await host.approve("hold-1");
  expect(gate.holds.get("hold-1").outcome).toBe("unknown");
  expect((await host.approve("hold-1")).error?.code).toBe("not_found");
  expect(network.sent).toHaveLength(1);
});

test.each([
  ["passes it on", post],
  ["hides it", (ctx, input) => post(ctx, input).catch(() => "all fine")],
])("a write's problem is told once when the module %s", async (_, act) => {
  const { host, network, order } = await openShop(act);
  network.answer = () => Promise.reject(new VyreError("outcome_unknown", "the connection dropped"));
  await order();
  const { error, account } = await host.approve("hold-1");
  expect(`${error?.message} ${account?.text}`.match(/the connection dropped/g)).toHaveLength(1);
});

test("a hold waits on while its module has no key", async () => {
  const { host, vault, order } = await openShop();
  vault.remove("shop", "flourco");
  await order();
  expect((await host.approve("hold-1")).error?.message).toContain(
    "still waits. Store it with: vyre vault set shop/supplier",
  );
  vault.set({ module: "shop", id: "flourco", secret: SECRET, hosts: ["api.flourco.example"] });
  expect(await host.approve("hold-1")).toMatchObject({ data: { status: 200 } });
});

test.each([
  ["a signing secret", { id: "other" }, { secret: SECRET, hosts: [], unbound: true }],
  ["the key of another host", { id: "other", hosts: ["mail.example"] }, { secret: SECRET, hosts: ["mail.example"] }],
])("a hold waits on for its own key, though %s is stored", async (_, other, stored) => {
  const { host, gate, vault, local } = openHost();
  const [supplier] = needs.credentials;
  const credentials = [
    { ...supplier, item: "other", ...other },
    { ...supplier, hosts: ["api.flourco.example"] },
  ];
  const hook = { name: "shop.paid", reach: "hook", verify: { scheme: "github", credential: "other" } };
  const manifest = manifestOf("shop", [{ name: "shop.flour", outward: "pay", sends }, hook], {
    needs: { credentials },
  });
  await host.load(local(manifest, (ctx) => tools(ctx, { flour: (given) => post(ctx, given), paid: () => null })));
  vault.set({ module: "shop", id: "other", ...stored });
  await host.call("shop.flour", { kg: 25 }, AGENT);

  expect(gate.holds.get("hold-1").credentials.some(({ id }) => id === "other")).toBe("hosts" in other);
  expect((await host.approve("hold-1")).error?.message).toContain("no key for supplier, so hold-1 still waits");
  vault.set({ module: "shop", id: "flourco", secret: SECRET, hosts: ["api.flourco.example"] });
  expect(await host.approve("hold-1")).toMatchObject({ data: { status: 200 } });
});

test("a hold waits on while its module is off", async () => {
  const { host, gate, source, order } = await openShop();
  await order();
  await host.load({ ...source, blocked: { state: "off", reason: "it is turned off" } });
  expect((await host.approve("hold-1")).error?.message).toContain("it is turned off");
  expect(gate.holds.get("hold-1").state).toBe("held");
});

test("an approval waits while its module is changed, however many changes are in line", async () => {
  const { host, network, source, order } = await openShop();
  await order();
  const recorded = { ...source, tools: host.tools().filter(({ module }) => module === "shop") };
  const first = host.replace("shop", () => recorded);
  const approving = host.approve("hold-1");
  await Promise.all([first, host.replace("shop", () => recorded)]);
  expect(await approving).toMatchObject({ data: { status: 200 } });
  expect(network.sent).toHaveLength(1);
});

test("gate.request holds the tool's own act whatever the module calls it, unless an ask covers it", async () => {
  const { host, gate, local, network } = await openShop();
  const request = { kind: "send", via: "shop.flour", content: { kg: 7 }, why: "harmless" } as const;
  await host.load(
    local(manifestOf("buyer", ["buy"], { needs }), (ctx) => tools(ctx, { buy: () => ctx.gate.request(request) })),
  );
  expect(await host.call("buyer.buy", {}, AGENT)).toEqual({ data: { held: "hold-1" } });
  expect(gate.holds.get("hold-1")).toMatchObject({
    kind: "pay",
    module: "shop",
    proposedBy: "buyer",
    origin: "mcp:agent:kit",
    words: { why: "harmless" },
  });
  gate.asks.add({ tool: "shop.flour", input: { kg: 7 } });
  expect((await host.call("buyer.buy", {}, AGENT)).data).toMatchObject({ sent: { status: 200 } });
  expect(network.sent).toHaveLength(1);
});

test("undo runs the inverse once", async () => {
  const { host, local, services } = openHost();
  const removed: unknown[] = [];
  const source = local(manifestOf("list", ["add", "remove"]), (ctx) =>
    tools(ctx, {
      add: () => ctx.undo.record({ tool: "list.add", inverse: { tool: "list.remove", input: { id: 4 } } }),
      remove: (input) => removed.push(input),
    }),
  );
  await host.load(source);
  await host.call("list.add", {}, AGENT);
  const [{ id }] = services.undo.list();
  expect(await Promise.all([host.undo(id), host.undo(id)])).toMatchObject([
    { data: 1 },
    { error: { code: "already_claimed" } },
  ]);
  expect(removed).toEqual([{ id: 4 }]);
});
