import { expect } from "vitest";
import { onBothLinks, type Step, use } from "./both-links.fixture.js";

const URL = "https://api.flourco.example/orders";
const ORDER = { method: "POST", url: URL, body: { kg: 25 } };
const order: Step = ["vault.request", "supplier", ORDER];
const PRICES = "https://prices.example/rye";

onBothLinks("with no options, every edge has its default answer", {}, async (h) => {
  const mail = { kind: "send", via: "mail.send", to: "alex", content: { text: "Ready" }, why: "the order is baked" };
  const notice = { kind: "ready", title: "Baked" };
  expect(
    await use(
      h,
      ["vault.request", "supplier", { url: URL }],
      ["fetch", PRICES, { method: "GET" }],
      ["ask", "Rye?", { purpose: "advice" }],
      ["connections.call", "calendar", "list_slots", {}],
      ["gate.request", mail],
      ["push.offer", notice],
    ),
  ).toEqual([
    { status: 200, headers: {}, body: { ok: true } },
    { status: 200, text: "" },
    { text: "", usd: 0 },
    { data: null },
    { held: "hold-1" },
    "sent",
  ]);
  expect(h.calls).toStrictEqual([
    { member: "vault.request", id: "supplier", req: { url: URL } },
    { member: "fetch", url: PRICES, init: { method: "GET" } },
    { member: "ask", prompt: "Rye?", opts: { purpose: "advice" } },
    { member: "connections.call", provider: "calendar", tool: "list_slots", input: {} },
    { member: "gate.request", req: mail },
    { member: "push.offer", input: notice },
  ]);
  expect(h.holds).toEqual([
    { id: "hold-1", kind: "send", via: "mail.send", content: mail.content, who: "module", state: "held" },
  ]);
  expect(await use(h, ...Array<Step>(5).fill(["push.offer", notice]))).toEqual(Array(5).fill("sent"));
});

onBothLinks("a door that is not declared throws, and is a violation even when caught", {}, async (h) => {
  const steps: Step[] = [
    ["vault.request", "bank", { url: URL }],
    ["connections.call", "mail", "list", {}],
    ["fetch", "https://other.example/"],
    ["memory.write", { kind: "fact", text: "Rye" }],
    ["push.offer", { kind: "late", title: "Late" }],
    ["events.emit", "puppet.fell"],
    ["events.on", "*"],
    ["settings.get", "puppet.colour"],
  ];
  expect(await use(h, ...steps)).toEqual(steps.map(() => ({ threw: "undeclared" })));
  expect(h.violations).toHaveLength(steps.length);
  expect(h.calls).toEqual([]);
});

onBothLinks(
  "a vault write is held outside a cleared run, which lets exactly one through",
  { vault: (id, req) => ({ status: 201, body: { id, req } }) },
  async (h) => {
    const traced = { ...ORDER, headers: { "x-trace": "7" } };
    expect(await use(h, ["vault.request", "supplier", traced])).toEqual([{ held: "hold-1" }]);
    expect(h.holds).toStrictEqual([
      { id: "hold-1", kind: "vault", via: "vault.request:supplier", content: ORDER, who: "module", state: "held" },
    ]);
    const edited = { ...ORDER, body: { kg: 10 } };
    expect(await h.approve("hold-1", edited)).toMatchObject({
      data: { status: 201, body: { req: { ...traced, ...edited } } },
    });

    const cancel: Step = ["vault.request", "supplier", { method: "DELETE", url: URL }];
    expect(await h.call("puppet.pay", { steps: [cancel, order, order] })).toMatchObject({
      data: { answers: [{ held: "hold-2" }, { status: 201, body: { id: "supplier" } }, { held: "hold-3" }] },
    });
    const read = { method: "GET", url: URL, query: { grain: "rye" } };
    expect(await use(h, ["vault.request", "supplier", read])).toEqual([
      { status: 201, headers: {}, body: { id: "supplier", req: read } },
    ]);
  },
);

onBothLinks(
  "fetch only reads, and only from public hosts",
  { fetch: { [PRICES]: { body: { usd: 2 } } } },
  async (h) => {
    expect(
      await use(
        h,
        ["fetch", PRICES],
        ["fetch", `${PRICES}/old`],
        ["fetch", "nowhere", { method: "POST" }],
        ["fetch", "nowhere"],
        ["fetch", "https://localhost/"],
      ),
    ).toEqual([
      { status: 200, text: '{"usd":2}' },
      { status: 200, text: "" },
      { threw: "method_not_allowed" },
      { threw: "bad_input" },
      { threw: "denied" },
    ]);
  },
);

onBothLinks(
  "a connection's write is held, and sent on approval",
  { connections: { calendar: { get_day: { data: "free" }, book: (input) => ({ data: input }) } } },
  async (h) => {
    expect(
      await use(h, ["connections.call", "calendar", "get_day"], ["connections.call", "calendar", "book", { oven: 2 }]),
    ).toEqual([{ data: "free" }, { held: "hold-1" }]);
    expect(await h.approve("hold-1")).toEqual({ data: { oven: 2 } });
  },
);

onBothLinks(
  "gate.request holds the sender's own call, which runs on approval",
  { tools: { "mail.send": { outward: "send", run: (input, { gate }) => ({ input, gate }) }, "notes.add": {} } },
  async (h) => {
    const through = (via: string): Step => ["gate.request", { kind: "post", via, content: { text: "Ready" } }];
    expect(await use(h, through("mail.send"), through("notes.add"))).toEqual([
      { held: "hold-1" },
      { threw: "bad_input" },
    ]);
    expect(h.holds[0]?.kind).toBe("send");
    expect(await h.approve("hold-1")).toEqual({ data: { input: { text: "Ready" }, gate: "approved" } });
  },
);

onBothLinks(
  "ask and spend share the daily cap",
  { ask: (prompt, { purpose }) => ({ text: `${purpose}: ${prompt}`, usd: 0.25 }), push: "deferred" },
  async (h) => {
    const ask: Step = ["ask", "Rye?", { purpose: "advice", maxUsd: 0.25 }];
    const cost = { usd: 0.25, purpose: "maps" };
    expect(
      await use(
        h,
        ask,
        ["spend.check"],
        ["spend.record", cost],
        ask,
        ["ask", "Rye?", {}],
        ["push.offer", { kind: "ready", title: "Baked" }],
      ),
    ).toMatchObject([
      { text: "advice: Rye?", usd: 0.25 },
      { ok: true, spentUsd: 0.25, capUsd: 0.5 },
      null,
      { error: { code: "capped" } },
      { threw: "bad_input" },
      "deferred",
    ]);
    expect(h.calls[1]).toStrictEqual({ member: "spend.record", ...cost });
  },
);
