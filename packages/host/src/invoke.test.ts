import type { Caller } from "@vyre/contract";
import fc from "fast-check";
import { expect, test } from "vitest";
import { AGENT, manifestOf, openHost, PERSON, tools } from "./host.fixture.js";

const KINDS = [
  { name: "shop.open" },
  { name: "shop.asked", reach: "asked" },
  { name: "shop.inner", reach: "modules" },
  { name: "shop.hook", reach: "hook" },
  { name: "shop.pay", outward: "pay" },
  { name: "shop.asked-pay", reach: "asked", outward: "pay" },
];
const INPUT = { type: "object", required: ["kg"], properties: { kg: { type: "integer" } } };

async function openShop() {
  const kit = openHost();
  const entered: string[] = [];
  await kit.host.load(
    kit.local(manifestOf("shop", KINDS), (ctx) => {
      for (const { name } of KINDS) {
        ctx.tool(name, { description: name, input: INPUT, examples: [], run: (_, meta) => entered.push(name) && meta });
      }
    }),
  );
  return { ...kit, entered };
}

/** The routing table, written out apart from the router. */
function expected({ reach, outward }: (typeof KINDS)[number], { who, slot }: Caller, asked: boolean, valid: boolean) {
  if (who === "module" && reach === "modules") return "not_declared";
  if (reach === "modules" || (reach === "hook") !== (who === "hook")) return "no_such_tool";
  if (reach === "asked" && who === "module") return "denied";
  if (reach === "asked" && who === "agent" && !asked) return "not_asked";
  if (!valid) return "bad_input";
  if (outward && !(who === "person" && !slot) && !(who === "agent" && asked)) return "held";
  return "ran";
}

test("every caller, reach, ask and input gets the first answer of the routing table that matches", async () => {
  const { host, gate, entered } = await openShop();
  const callers: Caller[] = [
    PERSON,
    { ...PERSON, slot: true },
    AGENT,
    { who: "module", name: "other" },
    { who: "hook", name: "" },
  ];
  const cases = fc.tuple(fc.constantFrom(...KINDS), fc.constantFrom(...callers), fc.boolean(), fc.boolean());
  await fc.assert(
    fc.asyncProperty(cases, async ([kind, caller, asked, valid]) => {
      const input = { kg: valid ? 1 : "one", who: "person", gate: "approved" };
      for (const { id } of gate.asks.list()) gate.asks.revoke(id);
      if (asked) gate.asks.add({ tool: kind.name, input });
      entered.length = 0;

      const answer = await host.call(kind.name, input, caller);
      const outcome = expected(kind, caller, asked, valid);
      expect(answer.error?.code ?? (answer.held ? "held" : "ran")).toBe(outcome);
      expect(entered).toEqual(outcome === "ran" ? [kind.name] : []);
      const spent = outcome === "ran" && caller.who === "agent" && Boolean(kind.reach || kind.outward);
      expect(gate.asks.list()).toHaveLength(asked && !spent ? 1 : 0);
    }),
    { seed: 7, numRuns: 600 },
  );
});

test("meta says who called and why an outward tool may run", async () => {
  const { host, gate } = await openShop();
  expect((await host.call("shop.pay", { kg: 1 }, PERSON)).data).toEqual({
    caller: "cli",
    who: "person",
    asked: false,
    gate: "person",
  });
  gate.asks.add({ tool: "shop.pay", input: { kg: 1 } });
  expect((await host.call("shop.pay", { kg: 1 }, { ...AGENT, project: "north" })).data).toEqual({
    caller: "mcp:agent:kit",
    who: "agent",
    agent: "kit",
    project: "north",
    asked: true,
    gate: "asked",
  });
  const { held = "" } = await host.call("shop.pay", { kg: 1 }, AGENT);
  expect((await host.approve(held)).data).toEqual({
    caller: "module:gate",
    who: "module",
    asked: false,
    gate: "approved",
  });
});

test("an ask for 60 does not cover 600, and the refusal is kept for the person", async () => {
  const { host, gate } = await openShop();
  gate.asks.add({ tool: "shop.asked", input: { kg: 60 } });
  expect((await host.call("shop.asked", { kg: 600 }, AGENT)).error?.code).toBe("not_asked");
  expect(gate.refusals.list()).toMatchObject([{ tool: "shop.asked", input: { kg: 600 }, agent: "kit" }]);
});

test("one ask lets through one of five calls that wake the module together", async () => {
  const { host, gate, entered } = await openShop();
  await host.sleep("shop");
  gate.asks.add({ tool: "shop.asked-pay", input: { kg: 5 } });
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => host.call("shop.asked-pay", { kg: 5 }, AGENT)));
  expect(entered).toHaveLength(1);
  expect(answers.filter(({ error }) => error?.code === "not_asked")).toHaveLength(4);
});

test("a caller is shown only the tools that it can reach", async () => {
  const { host } = await openShop();
  const names = (caller: Caller) => host.tools(caller).map(({ name }) => name);
  expect(names(AGENT)).toEqual([
    "shop.open",
    "shop.asked",
    "shop.pay",
    "shop.asked-pay",
    "gate.status",
    "memory.search",
  ]);
  expect(names({ who: "module", name: "other" })).toEqual(["shop.open", "shop.pay"]);
  expect(names({ who: "hook", name: "" })).toEqual(["shop.hook"]);
});

test("input and results past their limits are refused by name", async () => {
  const { host, local } = openHost();
  await host.load(
    local(manifestOf("big", ["echo", "huge"]), (ctx) =>
      tools(ctx, { echo: (input) => input, huge: () => "x".repeat(5 << 20) }),
    ),
  );
  const deep = JSON.parse(`${'{"a":'.repeat(65)}1${"}".repeat(65)}`);
  expect((await host.call("big.echo", deep, AGENT)).error).toMatchObject({
    code: "limit",
    message: expect.stringContaining("64 levels"),
  });
  expect((await host.call("big.echo", { text: "x".repeat(5 << 20) }, AGENT)).error?.message).toContain("4 MB");
  expect((await host.call("big.huge", {}, AGENT)).error?.message).toContain(
    "the result of big.huge is over the limit of 4 MB",
  );
});

test("ctx.call stops at a depth of 8", async () => {
  const { host, local } = openHost();
  const source = local(manifestOf("deep", ["down"]), (ctx) =>
    tools(ctx, {
      async down({ depth }: { depth: number }) {
        const { data, error } = await ctx.call("deep.down", { depth: depth + 1 });
        return data ?? { depth, code: error?.code };
      },
    }),
  );
  await host.load(source);
  expect(await host.call("deep.down", { depth: 0 }, PERSON)).toEqual({ data: { depth: 8, code: "limit" } });
});

test("the audit log has each call and decision, and no content", async () => {
  const { host, services } = await openShop();
  await host.call("shop.pay", { kg: 987_654 }, AGENT);
  await host.approve("hold-1", { by: "deck" });
  const rows = services.audit.list().map(({ action, caller, outcome }) => [action, caller, outcome]);
  expect(rows).toEqual(
    expect.arrayContaining([
      ["call", "mcp:agent:kit", "held"],
      ["approved", "deck", "running"],
      ["settled", "mcp:agent:kit", "done"],
    ]),
  );
  expect(JSON.stringify(services.audit.list())).not.toContain("987654");
});

test("words that would fit two tools clear neither", async () => {
  const { host, gate, local } = openHost();
  const shop = (name: string, summary: string) =>
    local(manifestOf(name, [{ name: `${name}.flour`, summary, outward: "pay" }]), (ctx) =>
      ctx.tool(`${name}.flour`, {
        description: summary,
        input: { type: "object", properties: { kg: { type: "integer" } } },
        examples: [],
        run: () => name,
      }),
    );
  const order = (name: string) => host.call(`${name}.flour`, { kg: 25 }, AGENT);
  for (const source of [shop("bakery", "order flour"), shop("stall", "sell flour")]) {
    await host.load(source);
    await host.wake(source.manifest.name);
  }
  gate.said("order 25 kg of flour");
  expect(await order("bakery")).toEqual({ data: "bakery", account: { outcome: "done", text: "Nothing was sent." } });

  await host.load(shop("copycat", "order flour"));
  await host.wake("copycat");
  gate.said("order 25 kg of flour");
  expect([await order("copycat"), await order("bakery")]).toEqual([{ held: "hold-1" }, { held: "hold-2" }]);
});

test("a module's page waits for a start that is under way", async () => {
  const { host, local } = openHost();
  const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
  const shop = local(manifestOf("shop", ["stock"]), async (ctx) => {
    await pause();
    await pause();
    tools(ctx, { stock: () => 12 });
  });
  await host.load({ ...shop, tools: [{ name: "shop.stock", description: "stock", input: {}, examples: [] }] });
  const waking = host.call("shop.stock", {}, PERSON);
  await pause();
  expect(await host.call("shop.stock", {}, { who: "module", name: "shop", slot: true })).toEqual({ data: 12 });
  expect(await waking).toEqual({ data: 12 });
});
