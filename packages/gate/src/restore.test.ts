import { openDatabase } from "@vyre/store";
import { expect, test } from "vitest";
import { createGate } from "./gate.js";

const FLOUR = { kind: "pay", via: "bakery.flour", module: "bakery", caller: "mcp:agent:kit", who: "agent" } as const;
const CALL = { tool: "bakery.flour", summary: "order flour", input: { kg: 25 }, who: "agent", outward: "pay" } as const;

test("after a restore no hold, ask or words can act again, and no hold's id is used twice", () => {
  const gate = createGate({ db: openDatabase(":memory:") });
  gate.holds.add({ ...FLOUR, content: { kg: 25 } });
  gate.said("order 25 kg of flour");
  expect(gate.covers(CALL)?.by).toBe("said");
  gate.asks.add({ tool: "bakery.flour", standing: true, max: { kg: 50 } });
  expect(gate.afterRestore("hold-7")).toMatchObject({ holds: ["hold-1"], asks: [{ id: "ask-1" }] });
  expect(gate.covers(CALL)).toBeUndefined();
  expect(() => gate.holds.claim("hold-1")).toThrow(/rejected/);
  expect(gate.holds.add({ ...FLOUR, content: { kg: 1 } }).id).toBe("hold-8");
});

test("hook words that are only shown clear nothing", () => {
  const gate = createGate({ db: openDatabase(":memory:") });
  const call = { ...CALL, outward: undefined };
  gate.said("order 25 kg of flour", { hook: true, shownOnly: true });
  expect(gate.covers(call)).toBeUndefined();
  gate.said("order 25 kg of flour", { hook: true });
  expect(gate.covers(call)?.by).toBe("said");
});
