import { expect, test } from "vitest";
import { format, type Row, verdictOf } from "./report.js";

const row = (ours: number, target?: Row["target"]): Row => ({ measure: "A call", unit: "us", ours, base: 100, target });

test("a ratio passes up to its bound, and misses past it", () => {
  expect([300, 301].map((ours) => verdictOf(row(ours, { atMost: 3 })))).toEqual(["pass", "miss"]);
  expect([60, 59].map((ours) => verdictOf(row(ours, { atLeast: 0.6 })))).toEqual(["pass", "miss"]);
});

test.each([0, -5, Number.NaN])("a figure of %s is a miss", (ours) => {
  expect(verdictOf(row(ours, { atMost: 3 }))).toBe("miss");
});

test("a row with no target gets a ratio and no verdict", () => {
  expect(format(row(1234))).toMatch(/^A call +1,230 us +100 us +12\.34x$/);
});
