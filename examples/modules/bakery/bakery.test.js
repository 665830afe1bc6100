import assert from "node:assert/strict";
import { test } from "node:test";
import { testModule } from "@vyre/module-sdk/testing";

const DIR = new URL(".", import.meta.url);

async function open(t, options) {
  const h = await testModule(DIR, options);
  t.after(() => h.stop());
  return h;
}

const used = (h, member) => h.calls.filter((call) => call.member === member);

test("an agent records an order, and it shows in today's list and card", async (t) => {
  const h = await open(t);
  assert.deepEqual(await h.call("bakery.add", { customer: "alex", items: 6 }, { who: "agent" }), { data: { id: 1 } });
  const { orders, items } = (await h.call("bakery.orders")).data;
  assert.deepEqual([orders.length, orders[0].customer, items], [1, "alex", 6]);
  const card = { title: "6 of 40 items today", detail: "34 to go", meta: "1 order" };
  assert.deepEqual((await h.call("bakery.today")).data, card);
});

test("only a big order is remembered, and no event names the customer", async (t) => {
  const h = await open(t);
  await h.call("bakery.add", { customer: "alex", items: 19 });
  await h.call("bakery.add", { customer: "Juniper Studio", items: 20 });
  assert.deepEqual(
    h.memory.map(({ text }) => text),
    ["Juniper Studio ordered 20 items."],
  );
  assert.deepEqual(
    h.events.map(({ payload }) => payload),
    [
      { id: 1, items: 19, big: false },
      { id: 2, items: 20, big: true },
    ],
  );
});

test("the order that reaches the target raises one notice", async (t) => {
  const h = await open(t, { settings: { "bakery.target": 10 } });
  await Promise.all([6, 4, 3].map((items) => h.call("bakery.add", { customer: "alex", items })));
  assert.deepEqual(
    used(h, "push.offer").map(({ input }) => input.kind),
    ["target-reached"],
  );
});

test("an agent changes the target only when asked, and the change can be undone", async (t) => {
  const h = await open(t);
  assert.equal((await h.call("bakery.target", { target: 60 }, { who: "agent" })).error.code, "not_asked");
  const asked = await h.call("bakery.target", { target: 60 }, { who: "agent", asked: true });
  assert.deepEqual(asked.data, { target: 60, was: 40 });
  assert.deepEqual(used(h, "undo.record")[0].inverse, { tool: "bakery.target", input: { target: 40 } });
});

test("flour is held for an agent, and runs for the person or once approved", async (t) => {
  const h = await open(t, { vault: { supplier: { status: 201, headers: {}, body: {} } } });
  assert.deepEqual(await h.call("bakery.flour", { kg: 25 }, { who: "agent" }), { held: "hold-1" });
  assert.equal(used(h, "vault.request").length, 0);
  assert.equal((await h.call("bakery.flour", { kg: 10 })).data.cleared, "person");
  assert.deepEqual((await h.approve("hold-1", { kg: 15 })).data, { ordered: true, kg: 15, cleared: "approved" });
  assert.deepEqual(
    used(h, "vault.request").map(({ req }) => req.body),
    [{ kg: 10 }, { kg: 15 }],
  );
});

test("a refusal by the supplier has its own code", async (t) => {
  const h = await open(t, { vault: { supplier: { status: 402 } } });
  assert.equal((await h.call("bakery.flour", { kg: 25 })).error.code, "supplier_refused");
});
