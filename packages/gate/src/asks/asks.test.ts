import { expect, test } from "vitest";
import { DAY, flourCall, MINUTE, openGate, refusal, targetCall } from "../gate.fixture.js";
import type { AskInput } from "./types.js";

const tool = "bakery.flour";

test("an ask for target 60 does not cover 600, and is spent once", () => {
  const { gate } = openGate();
  const { id } = gate.asks.add({ tool: "bakery.target", input: { target: 60 } });
  expect(gate.spend(targetCall(600))).toBeUndefined();
  expect(gate.spend(flourCall({ target: 60 }))).toBeUndefined();
  const cover = { by: "ask", id };
  expect([gate.covers(targetCall(60)), gate.covers(targetCall(60))]).toEqual([cover, cover]);
  expect([gate.spend(targetCall(60)), gate.spend(targetCall(60))]).toEqual([cover, undefined]);
  expect(gate.asks.list()).toEqual([]);
});

test("a plain ask binds the exact arguments, in any order, for 15 minutes", () => {
  const { gate, clock } = openGate();
  gate.asks.add({ tool, input: { kg: 25, to: "a\0b" } });
  for (const input of [
    { kg: 25 },
    { kg: "25", to: "a\0b" },
    { kg: 25, to: "a" },
    { kg: 25, to: "a\0b", x: 1 },
    null,
    [],
    1n,
  ]) {
    expect(gate.covers(flourCall(input))).toBeUndefined();
  }
  clock.time += 15 * MINUTE - 1;
  expect(gate.covers(flourCall({ to: "a\0b", kg: 25 }))).toBeDefined();
  clock.time += 1;
  expect(gate.covers(flourCall({ to: "a\0b", kg: 25 }))).toBeUndefined();
  expect(gate.asks.list()).toEqual([]);
});

test("an ask with no input covers only a call with none", () => {
  const { gate } = openGate();
  gate.asks.add({ tool });
  expect([{ kg: 1 }, {}, undefined].map((input) => gate.covers(flourCall(input))?.by)).toEqual([
    undefined,
    "ask",
    "ask",
  ]);
});

test("a standing ask covers flour up to 50 kg twice in a UTC day", () => {
  const { gate, clock, reopen } = openGate();
  gate.asks.add({ tool, standing: true, max: { kg: 50 }, perDay: 2 });
  const order = (kg: number) => reopen().spend(flourCall({ kg })) !== undefined;
  expect([51, 50, 1, 1].map(order)).toEqual([false, true, true, false]);
  expect(gate.asks.list()).toMatchObject([{ usedToday: 2 }]);
  clock.time += DAY / 2 - 1;
  expect(order(1)).toBe(false);
  clock.time += 1;
  expect([1, 1, 1].map(order)).toEqual([true, true, false]);
  clock.time -= DAY;
  expect(order(1)).toBe(false);
});

test.each([
  [{ kind: "rye", kg: 5 }, true],
  [{ kind: "rye", kg: 0, note: { any: "thing" } }, true],
  [{ kind: "rye", kg: 5, express: true }, false],
  [{ kind: "rye", kg: 5, constructor: 1 }, false],
  [JSON.parse('{"kind": "rye", "kg": 5, "__proto__": 1}'), false],
  [{ kind: "wheat", kg: 5 }, false],
  [{ kg: 5 }, false],
  [{ kind: "rye" }, false],
  [{ kind: "rye", kg: -5 }, false],
  [{ kind: "rye", kg: "5" }, false],
  [{ kind: "rye", kg: Number.NaN }, false],
])("a standing ask with a fixed, a bounded and a free argument, given %j: %s", (input, covered) => {
  const { gate } = openGate();
  gate.asks.add({ tool, standing: true, input: { kind: "rye" }, max: { kg: 50 }, free: ["note"] });
  expect(gate.covers(flourCall(input)) !== undefined).toBe(covered);
});

test("a plain ask and the person's words are spent before a standing ask", () => {
  const { gate } = openGate();
  gate.asks.add({ tool, standing: true, max: { kg: 50 } });
  gate.said("order 25 kg of flour");
  gate.asks.add({ tool, input: { kg: 25 } });
  expect([1, 2, 3, 4].map(() => gate.spend(flourCall({ kg: 25 }))?.by)).toEqual(["ask", "said", "standing", undefined]);
});

test("a revoked ask covers nothing, and its id is not reused", () => {
  const { gate } = openGate();
  const ask = gate.asks.add({ tool, standing: true });
  expect(gate.asks.revoke(ask.id)).toEqual(ask);
  expect(gate.covers(flourCall({}))).toBeUndefined();
  expect(refusal(() => gate.asks.revoke(ask.id)).code).toBe("not_found");
  expect(gate.asks.add({ tool }).id).toBe("ask-2");
});

test.each<object>([
  { tool: "" },
  { input: [] },
  { max: { kg: 5 } },
  { perDay: 2 },
  { standing: "no" },
  { standing: true, max: { kg: "5" } },
  { standing: true, max: { kg: -1 } },
  { standing: true, perDay: 0 },
  { standing: true, free: "note" },
  { standing: true, max: { kg: 5 }, free: ["kg"] },
  { standing: true, max: { kg: 5 }, input: { kg: 9 } },
])("the terms %j are bad input", (terms) => {
  const { asks } = openGate().gate;
  expect(refusal(() => asks.add({ tool, ...terms } as AskInput)).code).toBe("bad_input");
  expect(asks.list()).toEqual([]);
});

test("an argument that is one of some values must be there, and be exactly one of them", () => {
  const { gate } = openGate();
  gate.asks.add({ tool, standing: true, oneOf: { flour: ["rye", 25, { mix: 1 }] } });
  const covered = (input: object) => gate.covers(flourCall(input)) !== undefined;
  expect([{ flour: "rye" }, { flour: 25 }, { flour: { mix: 1 } }].map(covered)).toEqual([true, true, true]);
  expect([{ flour: "Rye" }, { flour: "25" }, { flour: ["rye"] }, {}, { flour: "rye", kg: 1 }].some(covered)).toBe(
    false,
  );
});

test("a daily total is never passed, gives nothing back, and starts again the next day", () => {
  const { gate, clock } = openGate();
  gate.asks.add({ tool, standing: true, max: { kg: 0.25 }, total: { kg: 0.3 } });
  const spent = (kg: unknown) => gate.spend(flourCall({ kg })) !== undefined;
  expect([0.3, 0.1, 0.25, -0.1, "0.1", null, 0.2, 0.01].filter(spent)).toEqual([0.1, 0.2]);
  expect(gate.asks.list()).toMatchObject([{ usedToday: 2, spentToday: { kg: 0.3 } }]);
  clock.time += DAY;
  expect([0.25, 0.1, 0.05].filter(spent)).toEqual([0.25, 0.05]);
});

test.each([
  { oneOf: { flour: [] } },
  { total: { kg: -1 } },
  { total: { kg: 5 }, free: ["kg"] },
  { total: { kg: 5 }, standing: false },
])("the terms %j are refused", (terms) =>
  expect(() => openGate().gate.asks.add({ tool, standing: true, ...terms })).toThrow(
    expect.objectContaining({ code: "bad_input" }),
  ),
);
