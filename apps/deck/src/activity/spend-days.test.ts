import { expect, test } from "vitest";
import { dollars, lastDays } from "./spend-days.js";

test("days are UTC, end today, and are zero where nothing was spent", () => {
  const rows = [{ day: "2026-02-28", module: "bakery", usd: 0.2, purposes: [] }];
  const days = lastDays(rows, 3, Date.parse("2026-03-01T23:59:00Z"));
  expect(days.map(({ day, usd }) => [day, usd])).toEqual([
    ["2026-02-27", 0],
    ["2026-02-28", 0.2],
    ["2026-03-01", 0],
  ]);
});

test("a fraction of a cent does not read as nothing", () => {
  expect([0, 0.00001, 0.0042, 0.5].map(dollars)).toEqual(["$0.00", "under $0.0001", "$0.0042", "$0.50"]);
});
