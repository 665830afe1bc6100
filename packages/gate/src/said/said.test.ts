import { expect, test } from "vitest";
import { flourCall, flourHold, MINUTE, openGate, refusal, targetCall } from "../gate.fixture.js";

const WORDS = "order 25 kg of flour";
const call = flourCall({ kg: 25 });

test("the person's words let one matching agent call through, across a restart", () => {
  const { gate, reopen } = openGate();
  const { id } = gate.said(WORDS);
  expect(gate.spend(flourCall({ kg: 250 }))).toBeUndefined();
  expect(gate.spend({ ...call, who: "module" })).toBeUndefined();
  expect(gate.covers(call)).toEqual({ by: "said", id });
  expect(reopen().spend(call)).toEqual({ by: "said", id });
  expect(reopen().spend(call)).toBeUndefined();
});

test("words lapse after 15 minutes", () => {
  const { gate, clock } = openGate();
  clock.time = gate.said(WORDS).expiresAt - 1;
  expect(gate.covers(call)).toBeDefined();
  clock.time += 1;
  expect(gate.covers(call)).toBeUndefined();
});

test("words from the prompt hook leave the order held, and show on its card", () => {
  const { gate, clock } = openGate();
  gate.said("an hour ago", { hook: true });
  clock.time += 60 * MINUTE;
  gate.said(WORDS, { hook: true });
  expect(gate.spend(call)).toBeUndefined();
  const heard = [{ words: WORDS, at: clock.time }];
  expect(gate.holds.add(flourHold()).heard).toEqual(heard);
  const write = { caller: "module:bakery", who: "module" } as const;
  expect(gate.holds.add(flourHold(1, { ...write, origin: "mcp:agent:kit" })).heard).toEqual(heard);
  expect(gate.holds.add(flourHold(2, { ...write, origin: "hook" })).heard).toEqual([]);
  expect(JSON.stringify(gate.holds.fate("hold-1", "mcp:agent:kit"))).not.toContain(WORDS);
});

test("words heard before a repeat reach the hold that already waits", () => {
  const { gate } = openGate();
  gate.holds.add(flourHold());
  gate.said(WORDS, { hook: true });
  expect(gate.holds.add(flourHold())).toMatchObject({ id: "hold-1", heard: [{ words: WORDS }] });
});

test("words from the prompt hook clear an asked tool that is not outward, once", () => {
  const { gate } = openGate();
  gate.said("set the daily target to 60", { hook: true });
  expect([600, 60, 60].map((target) => gate.spend(targetCall(target))?.by)).toEqual([undefined, "said", undefined]);
});

test("later words take back earlier ones", () => {
  const { gate } = openGate();
  gate.said(WORDS);
  gate.said("wait, don't");
  expect(gate.covers(call)).toBeUndefined();
});

test("a busy prompt hook neither grows the table nor pushes out what the person typed", () => {
  const { gate, db } = openGate();
  gate.said(WORDS);
  for (let turn = 0; turn < 60; turn++) gate.said("x".repeat(5000), { hook: true });
  expect(db.prepare("SELECT count(*) AS n FROM gate_said").get()?.n).toBe(51);
  expect(gate.covers(call)?.by).toBe("said");
  const { heard } = gate.holds.add(flourHold());
  expect(heard.map(({ words }) => words.slice(1000))).toEqual(Array(3).fill("... (4000 more characters)"));
});

test("no words are bad input", () => {
  expect(refusal(() => openGate().gate.said(" ")).code).toBe("bad_input");
});
