import type { UndoInput } from "@vyre/contract";
import { expect, test } from "vitest";
import { DAY_MS } from "../base/options.js";
import { coded, inMemory, setUp } from "../services.fixture.js";
import { createUndo } from "./undo.js";

const ADDED = { tool: "bakery.add", input: { items: 24 }, inverse: { tool: "bakery.remove", input: { id: 1 } } };

test.each(["done", "failed", "unknown"] as const)("an inverse that ended as %s is never claimed again", (outcome) => {
  const { undo } = setUp();
  const { id } = undo.record("bakery", ADDED);
  expect(undo.claim(id)).toMatchObject({ ...ADDED, module: "bakery", state: "running" });
  expect(() => undo.claim(id)).toThrow(coded("already_claimed"));
  undo.settle(id, outcome);
  undo.settle(id, "not_run");
  expect(() => undo.claim(id)).toThrow(coded("already_claimed"));
  expect(undo.get(id)?.state).toBe(outcome);
});

test("an inverse that certainly did not run can be tried again, but not one that a crash cut short", () => {
  const { undo, restart } = setUp({ onDisk: true });
  const { id } = undo.record("bakery", ADDED);
  undo.claim(id);
  undo.settle(id, "not_run");
  expect(undo.claim(id).state).toBe("running");
  expect(() => restart().undo.claim(id)).toThrow("may have run");
});

test("an entry lasts 30 days, and a later one clears it out", () => {
  const { undo, clock, db } = setUp();
  const { id } = undo.record("bakery", ADDED);
  clock.now += 30 * DAY_MS - 1;
  expect(undo.list()).toHaveLength(1);
  clock.now += 1;
  expect(undo.list()).toEqual([]);
  expect(() => undo.claim(id)).toThrow(coded("not_found"));
  undo.record("kit", ADDED);
  expect(db.prepare("SELECT id FROM undo").all()).toEqual([{ id: 2 }]);
});

test("a module's entries are bounded, and bad ones refused", () => {
  const undo = createUndo({ db: inMemory(), keep: { rows: 2 } });
  for (let i = 0; i < 5; i++) undo.record("bakery", ADDED);
  for (const entry of [null, { tool: "bakery.add" }, { ...ADDED, inverse: {} }, { ...ADDED, input: 1n }]) {
    expect(() => undo.record("bakery", entry as UndoInput)).toThrow(coded("bad_input"));
  }
  expect(undo.list().map((entry) => entry.id)).toEqual([5, 4]);
});
