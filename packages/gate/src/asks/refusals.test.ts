import { expect, test } from "vitest";
import { DAY, openGate, refusal, targetCall } from "../gate.fixture.js";

test("a refusal becomes an ask for that agent and those arguments, once", () => {
  const { gate } = openGate();
  const call = targetCall(60);
  expect([gate.refusals.add(call)?.id, gate.refusals.add(call)?.id]).toEqual(["refusal-1", "refusal-1"]);
  expect(gate.refusals.allow("refusal-1")).toMatchObject({ tool: call.tool, input: { target: 60 }, agent: "kit" });
  expect(refusal(() => gate.refusals.allow("refusal-1")).code).toBe("not_found");
  expect(gate.covers({ ...call, agent: "juno" })).toBeUndefined();
  expect(gate.covers({ ...call, who: "module" })).toBeUndefined();
  expect(gate.covers(call)?.by).toBe("ask");
});

test("only the last 50 refusals of the past day are kept", () => {
  const { gate, clock } = openGate();
  for (let target = 1; target <= 60; target++) gate.refusals.add(targetCall(target));
  const kept = gate.refusals.list().map(({ input }) => input.target);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([50, 60, 11]);
  clock.time += DAY;
  expect(gate.refusals.list()).toEqual([]);
  expect(refusal(() => gate.refusals.allow("refusal-60")).code).toBe("not_found");
  expect(gate.refusals.add(targetCall(60))?.id).toBe("refusal-61");
});

test("input that could not become an ask in one tap is not kept", () => {
  const { refusals } = openGate().gate;
  for (const input of ["60", { note: "x".repeat(70_000) }]) refusals.add({ tool: "bakery.target", input });
  expect(refusals.list()).toEqual([]);
});
