import assert from "node:assert/strict";
import { test } from "node:test";
import { testModule } from "@vyre/module-sdk/testing";
import { SAMPLE } from "./index.js";

const HOLIDAY = { id: "e2", start: { date: "2031-05-02" }, end: { date: "2031-05-03" } };
const EVENT = { title: "Flour delivery", start: SAMPLE.start.dateTime, end: SAMPLE.end.dateTime };

async function open(t, google) {
  const h = await testModule(new URL(".", import.meta.url), { vault: { google } });
  t.after(() => h.stop());
  return h;
}

test("the morning's notice has every page, and all-day events", async (t) => {
  const h = await open(t, ({ query }) => ({
    body: query.pageToken ? { items: [SAMPLE] } : { items: [HOLIDAY], nextPageToken: "2" },
  }));
  assert.deepEqual(await h.call("calendar.morning", {}, { who: "schedule" }), { data: { events: 2 } });
  assert.equal(h.calls.at(-1).input.body, "All day (no title)\n09:00 Flour delivery");
});

test("an agent's event needs one approval, with a place or without", async (t) => {
  const h = await open(t, { body: SAMPLE });
  for (const input of [EVENT, { ...EVENT, place: "Northwind Bakery" }]) {
    const { held } = await h.call("calendar.add", input, { who: "agent" });
    assert.equal((await h.approve(held)).data.id, "e1");
  }
  assert.equal(h.holds.length, 2);
});

test("a refusal is passed on in the vendor's words", async (t) => {
  const h = await open(t, { status: 403, body: { error: { message: "Rate Limit Exceeded" } } });
  assert.match((await h.call("calendar.upcoming", {})).error.message, /403: Rate Limit Exceeded/);
});
