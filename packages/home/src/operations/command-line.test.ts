import type { ToolInfo } from "@vyre/contract";
import { expect, test } from "vitest";
import { describeCommand, parseArguments } from "./command-line.js";

const properties = {
  customer: { type: "string" },
  items: { type: "integer" },
  rushOrder: { type: "boolean" },
  sizes: { type: "array", items: { type: "number" } },
  box: { anyOf: [{ type: "object" }, { type: "null" }] },
};
const input = { type: "object", required: ["customer"], properties };
const tool: ToolInfo = { name: "bakery.add", module: "bakery", reach: "anyone", description: "", examples: [], input };
const command = describeCommand({ verb: "add", tool: tool.name, args: ["customer", "items"] }, tool);

test("the usage comes from the schema", () => {
  expect(command.usage).toBe(
    "vyre bakery add <customer> [items] [--rushOrder] [--sizes <array>] [--box <object|null>]",
  );
});

test.each([
  ["007 24", { customer: "007", items: 24 }],
  ["--customer=a=b -3", { customer: "a=b", items: -3 }],
  ["--rush-order kit", { customer: "kit", rushOrder: true }],
  ["kit --no-rush-order", { customer: "kit", rushOrder: false }],
  ["kit --sizes 1 --sizes [2,3]", { customer: "kit", sizes: [1, 2, 3] }],
  ['kit many --box {"lid":true}', { customer: "kit", items: "many", box: { lid: true } }],
  ["-- --items", { customer: "--items" }],
])("%s is read by the schema's types", (line, expected) => {
  expect(parseArguments(line.split(" "), command, tool)).toEqual(expected);
});

test.each([
  ["kit 1 2", /too many/],
  ["--colour red", /no option --colour/],
  ["--__proto__ x", /no option/],
  ["--items", /needs a value/],
  ["--items 1 --items 2", /twice/],
])("%s is misuse", (line, words) => {
  expect(() => parseArguments(line.split(" "), command, tool)).toThrow(words);
});
