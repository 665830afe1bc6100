import { VyreError } from "@vyre/contract";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { AGENT, LINKS, manifestOf, openHost, PERSON, SECRET, tools } from "../host.fixture.js";

const API = "https://api.flourco.example";
const ORDER = { method: "POST", url: `${API}/orders?shop=7`, body: { kg: 25, to: { street: "Juniper Lane" } } };
const PLAN = [
  { ...ORDER, body: { ...ORDER.body, kg: "{input.kg}" } },
  { method: "POST", url: `${API}/orders/{answer.0.id}/pay` },
  { connection: "mail", tool: "send", input: { text: "Ordered {input.kg} kg" } },
];

/** `shop.script` sets what the other tools do next, since their own input is bound. */
function start(ctx) {
  const script = {};
  const patience = new AbortController();
  async function make({ via, size, ...request }) {
    if (via === "connection") return ctx.connections.call("mail", request.tool, request.input);
    const body = size ? Buffer.alloc(size, request.fill) : request.body;
    const { method, url, headers } = request;
    if (via !== "fetch") return ctx.vault.request("supplier", { method, url, headers, body });
    const answer = await ctx.http.fetch(url, {
      method,
      signal: request.impatient && patience.signal,
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
    return { status: answer.status, body: await answer.json() };
  }
  async function act(_input, meta) {
    const { writes = [], together, end } = script;
    if (end === "late") {
      await new Promise((resolve) => meta.signal.addEventListener("abort", () => setTimeout(resolve, 200)));
      const inner = (await ctx.call("shop.script", { writes })) && (await ctx.call("shop.plain", {}));
      return ctx.log.info("late", [
        inner.error?.code,
        (await ctx.call("shop.order", {})).error?.code,
        await make(writes[0]).catch(({ code }) => code),
      ]);
    }
    const answers = together ? await Promise.all(writes.map(make)) : [];
    for (const write of together ? [] : writes)
      answers.push(
        await make(write).catch((error) => (write.impatient ? { status: error.name } : Promise.reject(error))),
      );
    if (end === "throw") throw new Error("no receipt");
    if (end === "hang") await new Promise(() => {});
    return { bigint: 1n, large: "x".repeat(5_000_000) }[end] ?? answers.map(({ held, status }) => held ?? status);
  }
  tools(ctx, {
    script: (given) => void Object.assign(script, { together: false, end: null }, given),
    quit: () => patience.abort(),
    order: act,
    unplanned: act,
    plain: act,
  });
}

const MANIFEST = manifestOf(
  "shop",
  [
    "script",
    "quit",
    "plain",
    { name: "shop.order", outward: "pay", sends: PLAN },
    { name: "shop.unplanned", outward: "pay" },
  ],
  {
    needs: {
      credentials: [{ id: "supplier", kind: "api-credential", provider: "flourco", purpose: "flour" }],
      connections: [{ provider: "mail", purpose: "receipts" }],
    },
  },
);

describe.each(LINKS)("what an approval covers, %s", (link) => {
  async function shop(timing = {}) {
    const mailed = [];
    const call = async (_tool, input) => ({ data: mailed.push(input) });
    const world = openHost({ timing, edges: { connection: () => ({ isRead: async () => false, call }) } });
    const { host, network, gate } = world;
    world.vault.set({ module: "shop", id: "supplier", secret: SECRET, hosts: ["api.flourco.example"] });
    const answer = (status = 200) => {
      network.answer = async () => ({ status, headers: { "content-type": "application/json" }, body: '{"id":"o_1"}' });
    };
    answer();
    await host.load(world.over(link, MANIFEST, start));
    const script = (writes, more = {}) => host.call("shop.script", { writes, ...more }, PERSON);
    const order = (kg = 25, who = AGENT) => host.call("shop.order", { kg }, who);
    const approved = async (writes, more = {}) => {
      await script(writes, more);
      const { held } = await order();
      return { ...(await host.approve(held)), hold: gate.holds.get(held) };
    };
    const plain = async (writes, more = {}) => {
      await script(writes, more);
      return host.call("shop.plain", {}, AGENT);
    };
    return { ...world, mailed, answer, script, order, approved, plain };
  }

  test("one approval covers every step of the plan, and nothing beyond it", async () => {
    const { approved, network, mailed } = await shop();
    const pay = { method: "POST", url: `${API}/orders/o_1/pay` };
    const { data, hold, account } = await approved([
      ORDER,
      pay,
      { via: "connection", tool: "send", input: { text: "Ordered 25 kg" } },
      pay,
    ]);
    expect(data).toEqual([200, 200, null, "hold-2"]);
    expect([network.sent.length, mailed.length]).toEqual([2, 1]);
    expect(hold).toMatchObject({ outcome: "done", by: "cli", ledTo: ["hold-2"] });
    expect(account.text).toBe(
      `POST ${API}/orders was accepted (200). POST ${pay.url} was accepted (200). send on mail was accepted. ` +
        "A write was held for the person's approval as hold-2.",
    );
  });

  test("another amount, approved or under an ask, is held as the exact request with its difference", async () => {
    const { approved, order, host, gate, network } = await shop();
    const { account } = await approved([{ ...ORDER, body: { ...ORDER.body, kg: 2500 } }]);
    expect(account.text).toMatch(/^Nothing was sent\. .* hold-2\.$/);
    expect(gate.holds.get("hold-2")).toMatchObject({
      content: { url: ORDER.url, body: { kg: 2500 } },
      during: { tool: "shop.order", input: { kg: 25 }, cleared: "hold-1" },
      differences: [{ path: "body.kg", approved: "25", actual: "2500" }],
    });
    gate.asks.add({ tool: "shop.order", standing: true, max: { kg: 50 } });
    expect((await order(50)).data).toEqual(["hold-2"]);
    expect(network.sent).toEqual([]);
    await host.approve("hold-2");
    expect(network.sent.map(({ body }) => JSON.parse(body).kg)).toEqual([2500]);
  });

  test("a change to any bound part of a request is held", async () => {
    const { script, order, network, gate } = await shop();
    const word = fc.stringMatching(/^[a-z]{1,8}$/);
    const value = fc.jsonValue({ maxDepth: 1 });
    const { body } = ORDER;
    const change = fc.oneof(
      fc.constantFrom("PUT", "PATCH", "DELETE").map((method) => ({ method })),
      word.map((more) => ({ url: `${API}/orders/${more}?shop=7` })),
      word.map((more) => ({ url: `${API}/orders${more}?shop=7` })),
      word.map((more) => ({ url: `${ORDER.url}${more}` })),
      word.map((more) => ({ url: `${ORDER.url}&${more}=1` })),
      fc.constant({ url: `${API}/orders` }),
      value.filter((kg) => kg !== 25).map((kg) => ({ body: { ...body, kg } })),
      value.map((street) => ({ body: { ...body, to: { street } } })),
      fc.tuple(word, value).map(([key, more]) => ({ body: { ...body, [`x${key}`]: more } })),
      fc.constantFrom({ kg: 25 }, { to: body.to }, [body], null).map((other) => ({ body: other })),
    );
    await fc.assert(
      fc.asyncProperty(change, fc.constantFrom("vault", "fetch"), async (changed, via) => {
        await script([{ ...ORDER, ...changed, via }]);
        const { data, held = data?.[0] } = await order(25, PERSON);
        expect(gate.holds.pending(held).differences).not.toHaveLength(0);
      }),
      { seed: 12, numRuns: 60 },
    );
    expect(network.sent).toEqual([]);
    await script([ORDER]);
    expect((await order(25, PERSON)).data).toEqual([200]);
  });

  test("a tool with no plan has each write held, even for the person", async () => {
    const { script, host } = await shop();
    await script([ORDER]);
    expect((await host.call("shop.unplanned", {}, PERSON)).data).toEqual(["hold-1"]);
  });

  test("the outcome is what became of the writes", async () => {
    const { approved, answer, network } = await shop();
    const outcomes = [];
    for (const [status, end] of [[402], [408], [500], [504], [200, "throw"], [200, "bigint"], [200, "large"]]) {
      answer(status);
      const { account, hold } = await approved([ORDER], { end });
      expect(account.outcome).toBe(hold.outcome);
      outcomes.push(hold.outcome);
    }
    expect(outcomes).toEqual(["failed", "unknown", "unknown", "unknown", "unknown", "done", "done"]);
    network.answer = () => Promise.reject(new VyreError("unreachable", "no connection was made"));
    expect((await approved([ORDER])).hold).toMatchObject({ outcome: "failed", sent: [{ fate: "unsent" }] });
  });

  test("a run that times out before any write has failed, and sent nothing", async () => {
    const { approved } = await shop({ callMs: 1_500 });
    const { error, hold } = await approved([], { end: "hang" });
    expect([error.code, hold.outcome]).toEqual(["timeout", "failed"]);
    expect(error.message).toContain("Nothing was sent");
  });

  test("a run that has timed out cannot write later, nor can a tool that it calls, under a rule or a new hold", async () => {
    const { approved, gate, network, services } = await shop({ callMs: 1_500 });
    gate.asks.add({ tool: "shop", request: "POST api.flourco.example/orders" });
    const { error } = await approved([{ method: "POST", url: `${API}/orders`, body: { kg: 25 } }], { end: "late" });
    expect(error.message).toContain("Nothing was sent");
    const late = () => services.logs.read("shop").find(({ message }) => message === "late")?.extra;
    await expect.poll(late, { timeout: 10_000 }).toEqual(["timeout", "timeout", "timeout"]);
    expect([network.sent, gate.holds.list().holds]).toEqual([[], []]);
  });

  test("a write under an ask is on record before it leaves, and while it is unknown a repeat is held", async () => {
    const { script, order, gate, network, answer } = await shop();
    gate.asks.add({ tool: "shop.order", standing: true, max: { kg: 50 }, perDay: 9 });
    await script([ORDER]);
    let onRecord: unknown;
    network.answer = async () => {
      onRecord = gate.holds.get("act-1");
      throw new VyreError("outcome_unknown", "the connection dropped");
    };
    expect((await order()).account.outcome).toBe("unknown");
    expect(onRecord).toMatchObject({ by: "ask-1", outcome: "running", sent: [{ content: { body: { kg: 25 } } }] });
    answer();
    expect(await order(25, { who: "agent", name: "juno" })).toEqual({ held: "hold-1" });
    expect(gate.holds.get("hold-1").repeats).toBe("act-1");
    gate.holds.dismiss("act-1");
    expect((await order()).data).toEqual([200]);
    expect(gate.holds.list({ state: "all" }).holds.map(({ id }) => id)).toEqual(["act-2", "hold-1", "act-1"]);
  });

  const RULE = { tool: "shop", request: "POST api.flourco.example/orders" };
  const FETCHED = { ...ORDER, via: "fetch" };
  /** Has the vendor answer only once the test says so. */
  function slow(network) {
    let answer: () => void;
    const allowed = new Promise<void>((resolve) => (answer = resolve));
    network.answer = () => allowed.then(() => ({ status: 200, headers: {}, body: "{}" }));
    return () => answer();
  }

  test("a retry after a 500 is held with a warning, though a rule covers it", async () => {
    const { approved, answer, gate, network } = await shop();
    gate.asks.add(RULE);
    answer(500);
    expect((await approved([ORDER, ORDER])).data).toEqual([500, "hold-2"]);
    expect([gate.holds.get("hold-2").repeats, network.sent.length]).toEqual(["hold-1", 1]);
  });

  test("so is a retry after the code's own timeout, but not the same write made twice on purpose", async () => {
    const { plain, host, gate, network } = await shop();
    gate.asks.add(RULE);
    expect((await plain([FETCHED, FETCHED], { together: true })).data).toEqual([200, 200]);
    const answer = slow(network);
    const retried = plain([{ ...FETCHED, impatient: true }, FETCHED]);
    await vi.waitUntil(() => network.sent.length > 2, 20_000);
    await host.call("shop.quit", {}, AGENT);
    expect(await vi.waitFor(() => gate.holds.get("hold-1").repeats, 20_000)).toBe("act-3");
    answer();
    expect([(await retried).held, network.sent.length]).toEqual(["hold-1", 3]);
  });

  test.each([
    ["an ask", { tool: "shop.order", standing: true, max: { kg: 50 }, perDay: 9 }, "shop.order"],
    ["a rule", RULE, "shop.plain"],
  ])("under %s, a call that its agent gave up on is held when repeated, during it and after", async (_, ask, tool) => {
    const { script, host, gate, network } = await shop();
    gate.asks.add(ask);
    await script([ORDER]);
    const [answer, impatient] = [slow(network), new AbortController()];
    const first = host.call(tool, { kg: 25 }, AGENT, { signal: impatient.signal });
    await vi.waitUntil(() => network.sent.length > 0, 20_000);
    impatient.abort();
    await host.call(tool, { kg: 25 }, AGENT);
    answer();
    await first;
    await host.call(tool, { kg: 25 }, AGENT);
    expect([gate.holds.list().holds, network.sent.length]).toMatchObject([[{ repeats: "act-1" }], 1]);
    await script([{ ...ORDER, body: tool === "shop.plain" ? ORDER.body : { ...ORDER.body, kg: 30 } }]);
    expect((await host.call(tool, { kg: 30 }, AGENT)).data).toEqual([200]);
  });

  const ASK = { tool: "shop.order", standing: true, max: { kg: 50 }, perDay: 9 };
  const NOTE = { method: "POST", url: `${API}/notes` };

  test("a call that has paid and waits for its next write says so, and its repeat does not pay again", async () => {
    const { script, order, host, gate, network } = await shop();
    gate.asks.add(ASK);
    await script([ORDER, { ...NOTE, via: "fetch" }]);
    const first = await order();
    expect(first).toMatchObject({ held: "hold-1", account: { text: expect.stringContaining("was accepted (200)") } });
    expect(gate.holds.fate("act-1", "mcp:agent:kit")).toMatchObject({
      outcome: "running",
      account: first.account.text,
    });
    expect([await order(), network.sent.length]).toEqual([first, 1]);
    expect([await host.approve("hold-1"), network.sent.length]).toEqual([{ data: [200, 200] }, 2]);
  });

  test("two acts that have each paid do not share the hold of what follows", async () => {
    const { script, order } = await shop();
    await script([ORDER, NOTE]);
    expect([(await order(25, PERSON)).data, (await order(25, PERSON)).data]).toEqual([
      [200, "hold-1"],
      [200, "hold-2"],
    ]);
  });

  test("a payment that the code gave up on is told to the agent, and its repeat is held", async () => {
    const { script, order, host, gate, network } = await shop();
    gate.asks.add(ASK);
    await script([{ ...FETCHED, impatient: true }]);
    const [answer, first] = [slow(network), order()];
    await vi.waitUntil(() => network.sent.length > 0, 20_000);
    await host.call("shop.quit", {}, AGENT);
    answer();
    expect(await first).toMatchObject({
      data: ["AbortError"],
      account: { outcome: "done", text: expect.stringMatching(/was accepted.*no longer waiting/) },
    });
    expect([await order(), gate.holds.get("hold-1").repeats]).toEqual([{ held: "hold-1" }, "act-1"]);
  });

  test("a cleared call that makes no write says that nothing was sent, however it ends", async () => {
    const { script, order, gate } = await shop();
    gate.asks.add(ASK);
    expect(await order()).toEqual({ data: [], account: { outcome: "done", text: "Nothing was sent." } });
    await script([], { end: "throw" });
    expect((await order()).account).toEqual({ outcome: "failed", text: "Nothing was sent." });
  });

  test("a retry of a held request that has been answered is a new hold", async () => {
    const { plain, host, gate, answer } = await shop();
    await plain([FETCHED, FETCHED]);
    answer(500);
    await host.approve("hold-1");
    expect(gate.holds.get("hold-1")).toMatchObject({ outcome: "unknown", ledTo: ["hold-2"] });
    expect(gate.holds.get("hold-2")).toMatchObject({ state: "held", repeats: "hold-1" });
  });

  test("of a call and its repeat, which wait at one hold, only one takes its later steps", async () => {
    const { plain, host, gate, network } = await shop();
    gate.asks.add(RULE);
    const writes = [{ ...FETCHED, url: `${API}/quote` }, FETCHED];
    expect([await plain(writes), await plain(writes)]).toEqual([{ held: "hold-1" }, { held: "hold-1" }]);
    expect((await host.approve("hold-1")).data).toEqual([200, 200]);
    await host.sleep("shop");
    expect(network.sent.map(({ url }) => url)).toEqual([`${API}/quote`, ORDER.url]);
  });

  test("the one that carries on may make the same write again under a new rule", async () => {
    const { plain, host, gate } = await shop();
    await plain([FETCHED, FETCHED]);
    await plain([FETCHED, FETCHED]);
    gate.asks.add(RULE);
    expect((await host.approve("hold-1")).data).toEqual([200, 200]);
  });

  test("other calls that begin with the same request have a hold and a result each", async () => {
    const { script, host, network } = await shop();
    await script([FETCHED]);
    const holds = [
      await host.call("shop.plain", { for: "alex" }, AGENT),
      await host.call("shop.plain", { for: "juno" }, AGENT),
      await host.call("shop.plain", { for: "alex" }, { who: "agent", name: "juno" }),
    ];
    expect(holds.map(({ held }) => held)).toEqual(["hold-1", "hold-2", "hold-3"]);
    expect([await host.approve("hold-2"), network.sent.length]).toEqual([{ data: [200] }, 1]);
  });

  test("an undo whose write the person rejects has failed", async () => {
    const { script, host, services } = await shop();
    await script([FETCHED]);
    services.undo.record("shop", { tool: "shop.plain", inverse: { tool: "shop.plain", input: {} } });
    host.reject((await host.undo(1, PERSON)).held);
    await expect.poll(() => services.undo.list()[0].state, { timeout: 20_000 }).toBe("failed");
  });

  test("a write that is redirected, and accepted there, is done", async () => {
    const { approved, host, gate, network } = await shop();
    const moved = { status: 307, headers: { location: "/v2/orders" }, body: "" };
    network.answer = async () => (network.sent.length === 1 ? moved : { status: 200, headers: {}, body: "{}" });
    await host.approve((await approved([FETCHED])).held);
    expect(gate.holds.get("hold-1")).toMatchObject({ outcome: "done", sent: [{ status: 307 }, { status: 200 }] });
  });

  test("a standard fetch waits: its caller hears at once, and the tool's result goes on the hold", async () => {
    const { plain, host, gate, network } = await shop();
    const [first, second] = [1, 2].map((step) => ({ ...ORDER, url: `${API}/${step}`, via: "fetch" }));
    expect(await plain([first, second])).toEqual({ held: "hold-1" });
    expect((await host.approve("hold-1")).account.text).toMatch(/\/1 was accepted.* hold-2\.$/);
    expect(await host.approve("hold-2")).toEqual({ data: [200, 200] });
    expect(gate.holds.fate("hold-2", "mcp:agent:kit")).toMatchObject({ outcome: "done", result: { data: [200, 200] } });
    expect(network.sent).toHaveLength(2);
  });

  test("a schedule hears only when the run has ended, so it cannot start the tool again meanwhile", async () => {
    const { host, gate } = await shop();
    await host.call("shop.script", { writes: [{ ...ORDER, via: "fetch" }] }, PERSON);
    const running = host.call("shop.plain", {}, { who: "schedule", name: "schedule" });
    await vi.waitUntil(() => gate.holds.list().holds.length > 0, 20_000);
    await host.approve("hold-1");
    expect(await running).toMatchObject({ data: [200] });
  });

  test("the person's time does not count against the call", async () => {
    const { plain, host } = await shop({ callMs: 1_000 });
    const { held } = await plain([{ ...ORDER, via: "fetch" }]);
    await new Promise((resolve) => setTimeout(resolve, 1_200));
    expect(await host.approve(held)).toEqual({ data: [200] });
  });

  test("a retry joins the same hold, and a rejection reaches the code as a 403", async () => {
    const { plain, host, gate, network } = await shop();
    const tries = [1, 2].map((count) => ({ ...ORDER, via: "fetch", headers: { "x-retry-count": String(count) } }));
    await plain(tries, { together: true });
    expect(gate.holds.list().holds).toHaveLength(1);
    const other = { ...ORDER, via: "fetch", headers: { "x-account": "juniper" } };
    expect(await plain([other, { ...ORDER, url: `${API}/after` }])).toEqual({ held: "hold-2" });
    host.reject("hold-2");
    await vi.waitFor(() => gate.holds.get("hold-3"), 20_000);
    expect(await plain([other])).toEqual({ data: [403] });
    await host.approve("hold-1");
    expect(network.sent).toHaveLength(1);
  });

  test("when the code no longer waits, the hold keeps the vendor's answer and says so", async () => {
    const { plain, host, gate } = await shop();
    const { held } = await plain([{ ...ORDER, via: "fetch" }]);
    await host.sleep("shop");
    expect((await host.approve(held)).data).toMatchObject({ status: 200, body: { id: "o_1" } });
    expect(gate.holds.fate(held, "mcp:agent:kit").account).toContain("its later steps did not run");
  });

  test("a request rule covers its method and path, up to its daily count, and each use is on record", async () => {
    const { plain, gate } = await shop();
    gate.asks.add({ tool: "shop", request: "post api.flourco.example/orders/*/note", perDay: 2 });
    const to = (path, method = "POST") => ({ method, url: API + path });
    const writes = [
      to("/orders/1/note?a=b"),
      to("/orders/1/2/note"),
      to("/orders/1/note", "PUT"),
      to("/orders/2/note"),
    ];
    const { data, account } = await plain([...writes, to("/orders/3/note")]);
    expect(data).toEqual([200, "hold-1", "hold-2", 200, "hold-3"]);
    expect(account.text).toContain("/orders/2/note was accepted");
    expect(gate.holds.get("act-2")).toMatchObject({ by: "ask-1", outcome: "done", sent: [{ status: 200 }] });
  });

  test("a large body lies outside its row and its list, and leaves byte for byte", async () => {
    const { plain, host, gate, network } = await shop();
    const { data } = await plain([{ ...ORDER, size: 3_800_000, fill: "r" }]);
    expect(JSON.stringify(gate.holds.list()).length).toBeLessThan(30_000);
    await host.approve(data[0]);
    expect(network.sent[0].body === "r".repeat(3_800_000)).toBe(true);
    expect(gate.holds.body(data[0])).toBeUndefined();
  });
});
