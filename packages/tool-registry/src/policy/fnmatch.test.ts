import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { fnmatch } from "./fnmatch.js";

const { rows } = JSON.parse(readFileSync(new URL("fixtures/fnmatch.json", import.meta.url), "utf8")) as {
  rows: { pattern: string; name: string; matches: boolean }[];
};

it("agrees with every answer recorded from Ruby", () => {
  expect(rows).toHaveLength(179);
  expect(rows.filter(({ pattern, name, matches }) => fnmatch(pattern, name) !== matches)).toEqual([]);
});

it("finishes on a pattern that would backtrack for ever", () => {
  expect(fnmatch(`${"*a".repeat(200)}b`, "a".repeat(5000))).toBe(false);
});

it("agrees with a regular expression on stars and question marks", () => {
  const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
  const agrees = fc.property(textOf("a", "b", "🍞", "*", "?"), textOf("a", "b", "🍞"), (pattern, name) => {
    const expression = new RegExp(`^${pattern.replaceAll("?", ".").replaceAll("*", ".*")}$`, "u");
    return fnmatch(pattern, name) === expression.test(name);
  });
  fc.assert(agrees, { seed: 1, numRuns: 2000 });
});
