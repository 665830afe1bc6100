import { expect, test } from "vitest";
import { parseJson } from "./index.js";

test.each([
  ['{"id":1234567890123456789}', { id: "1234567890123456789" }],
  ["[-9007199254740993, 9007199254740991]", ["-9007199254740993", 9007199254740991]],
  ["12345678901234567890", "12345678901234567890"],
  ["[0.12345678901234568, 1e21, 1234567890123456.5]", [0.12345678901234568, 1e21, 1234567890123456.5]],
  ['["a\\" 1234567890123456789 \\\\", 1234567890123456789]', ['a" 1234567890123456789 \\', "1234567890123456789"]],
  ['{"a":1,"a":1234567890123456789}', { a: "1234567890123456789" }],
])("%s is read with no integer rounded", (text, value) => {
  expect(parseJson(text)).toEqual(value);
});

test("a key named __proto__ stays a key", () => {
  expect(Object.keys(Object(parseJson('{"__proto__":{"id":1234567890123456789}}')))).toEqual(["__proto__"]);
});

test("what is not JSON stays an error", () => {
  expect(() => parseJson("{ 1234567890123456789: 1}")).toThrow(SyntaxError);
});
