import assert from "node:assert/strict";
import { test } from "node:test";
import { testModule } from "@vyre/module-sdk/testing";
import { SAMPLE } from "./index.js";

const BILL = { customer: "cus_juniper", amount: 4200, currency: "usd", description: "Rye & spelt" };

async function open(t, stripe = { body: SAMPLE }) {
  const h = await testModule(new URL(".", import.meta.url), { vault: { stripe } });
  t.after(() => h.stop());
  return h;
}

test("one approval covers the three writes of an invoice", async (t) => {
  const h = await open(t);
  const { held } = await h.call("invoices.bill", BILL, { who: "agent" });
  assert.deepEqual(h.calls, []);
  assert.equal((await h.approve(held)).data.number, "NB-0001");
  assert.deepEqual(
    h.calls.map(({ url }) => new URL(url).pathname),
    ["/v1/invoices", "/v1/invoiceitems", "/v1/invoices/in_1/send"],
  );
  assert.equal(h.holds.length, 1);
});

test("a refusal stops the later steps, in the vendor's words", async (t) => {
  const h = await open(t, {
    status: 400,
    body: { error: { type: "invalid_request_error", message: "No such customer" } },
  });
  assert.match((await h.call("invoices.bill", BILL)).error.message, /400: No such customer/);
  assert.equal(h.calls.length, 1);
});

test("only a paid invoice is announced", async (t) => {
  const h = await open(t);
  for (const type of ["invoice.created", "invoice.paid"])
    await h.call("invoices.stripe", { type, data: { object: SAMPLE } }, { who: "hook" });
  assert.deepEqual(
    h.events.map(({ payload }) => payload),
    [{ id: "in_1" }],
  );
});
