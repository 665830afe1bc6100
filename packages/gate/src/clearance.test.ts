import { expect, test } from "vitest";
import { flourHold, ORDER, openGate } from "./gate.fixture.js";

const run = { module: "bakery", outward: "pay" } as const;

test("a token lets one write through, for its own module only", () => {
  const { clearance } = openGate().gate;
  const token = clearance.issue(run);
  expect(clearance.use(undefined, "bakery", ORDER)).toBe(false);
  expect(clearance.use("made-up", "bakery", ORDER)).toBe(false);
  expect(["planner", "bakery", "bakery"].map((module) => clearance.use(token, module, ORDER))).toEqual([
    false,
    true,
    false,
  ]);
});

test("a token dies with its run, and with its Gate", () => {
  const { gate, reopen } = openGate();
  const token = gate.clearance.issue(run);
  expect(reopen().clearance.use(token, "bakery", ORDER)).toBe(false);
  gate.clearance.end(token);
  expect(gate.clearance.use(token, "bakery", ORDER)).toBe(false);
});

test("a DELETE passes only for an outward delete, and refusing it spends nothing", () => {
  const { clearance } = openGate().gate;
  const token = clearance.issue(run);
  expect(["DELETE", "delete", "POST"].map((method) => clearance.use(token, "bakery", { ...ORDER, method }))).toEqual([
    false,
    false,
    true,
  ]);
  expect(clearance.use(clearance.issue({ ...run, outward: "delete" }), "bakery", { ...ORDER, method: "DELETE" })).toBe(
    true,
  );
});

test("an approved run's write is on its hold first, and a second token adds no second write", () => {
  const { holds, clearance } = openGate().gate;
  const { id } = holds.claim(holds.add(flourHold()).id);
  const send = () => clearance.use(clearance.issue({ ...run, hold: id }), "bakery", ORDER);
  expect([send(), send()]).toEqual([true, false]);
  expect(holds.get(id).sent).toMatchObject(ORDER);
});

test("a run that outlives its hold's outcome sends nothing", () => {
  const { holds, clearance } = openGate().gate;
  const { id } = holds.claim(holds.add(flourHold()).id);
  const token = clearance.issue({ ...run, hold: id });
  holds.settle(id, "unknown", { error: { code: "timeout", message: "too slow" } });
  expect(clearance.use(token, "bakery", ORDER)).toBe(false);
});
