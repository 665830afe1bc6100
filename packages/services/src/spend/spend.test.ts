import { setImmediate as later } from "node:timers/promises";
import { expect, test } from "vitest";
import { DAY_MS } from "../base/options.js";
import { coded, setUp } from "../services.fixture.js";

const cost = (usd: number, purpose = "digest") => ({ usd, purpose });

test("with a cap of $0.50, five of ten parallel calls of $0.10 run", async () => {
  const { spend } = setUp();
  const calls = Array.from({ length: 10 }, async () => {
    const reservation = spend.reserve("kit", cost(0.1), 0.5);
    await later();
    reservation.settle(0.1);
    return "ran";
  });
  const ends = await Promise.all(calls.map((call) => call.catch((error) => error.code)));
  expect(ends).toEqual([...Array(5).fill("ran"), ...Array(5).fill("capped")]);
  expect(spend.check("kit", 0.5)).toEqual({ ok: false, spentUsd: 0.5, capUsd: 0.5 });
  expect(spend.check("juno", 0.5).ok).toBe(true);
});

test("a reservation ends once, as its real cost or as nothing", () => {
  const { spend } = setUp();
  const first = spend.reserve("kit", cost(0.2), 1);
  first.settle(0.03);
  first.release();
  spend.reserve("kit", cost(0.2), 1).release();
  expect(spend.check("kit", 1).spentUsd).toBe(0.03);
});

test("a reservation left by a crash counts as spent", () => {
  const { spend, restart } = setUp({ onDisk: true });
  spend.reserve("kit", cost(0.4), 0.5);
  expect(() => restart().spend.reserve("kit", cost(0.2), 0.5)).toThrow("$0.1 left of its daily cap of $0.5");
});

test("what was never measured is told apart from what was", () => {
  const { spend } = setUp();
  spend.reserve("kit", cost(0.2), 1).settle(0.03);
  expect(spend.history()[0]).not.toHaveProperty("estimatedUsd");
  spend.reserve("kit", cost(0.2), 1).settle(0.1, true);
  spend.reserve("kit", cost(0.2), 1);
  expect(spend.history()).toMatchObject([{ usd: 0.33, estimatedUsd: 0.3 }]);
});

test("the cap starts again at midnight UTC, and a call settles on the day that it began", () => {
  const { spend, clock } = setUp();
  clock.now = Date.parse("2026-06-10T23:59:59.999Z");
  const late = spend.reserve("kit", cost(0.5), 0.5);
  clock.now += 1;
  late.settle(0.25);
  spend.record("kit", cost(0.1));
  spend.record("kit", cost(0.2, "a\0b"));
  expect(spend.check("kit", 0.5).spentUsd).toBe(0.3);
  expect(spend.history()).toEqual([
    { day: "2026-06-10", module: "kit", usd: 0.25, purposes: [cost(0.25)] },
    { day: "2026-06-11", module: "kit", usd: 0.3, purposes: [cost(0.2, "a\0b"), cost(0.1)] },
  ]);
  expect([spend.history({ days: 1 }).length, spend.history({ module: "juno" }).length]).toEqual([1, 0]);
});

test("amounts are exact, a tiny one still counts, and none can give money back", () => {
  const { spend } = setUp();
  spend.record("kit", cost(2.007));
  spend.record("kit", cost(1e-12));
  for (const usd of [-1, Number.NaN, "1", null]) {
    expect(() => spend.record("kit", cost(usd as number))).toThrow(coded("bad_input"));
  }
  expect(() => spend.record("kit", cost(Infinity))).toThrow(coded("limit"));
  expect(spend.check("kit", 1).spentUsd).toBe(2.007001);
});

test("purposes and days are bounded, with no money lost from a day", () => {
  const { spend, clock, db } = setUp();
  for (let i = 0; i < 80; i++) spend.record("kit", cost(0.01, `purpose ${i}`));
  const [day] = spend.history();
  expect([day?.usd, day?.purposes.length, day?.purposes[0]]).toEqual([0.8, 51, cost(0.3, "other")]);
  clock.now += 400 * DAY_MS;
  spend.record("kit", cost(0.01));
  expect(db.prepare("SELECT day FROM spend").all()).toHaveLength(1);
});
