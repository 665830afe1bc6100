import { expect, test } from "vitest";
import { repairInput } from "./index.js";

const [TEXT, LIST] = [{ type: "string" }, { type: "array" }];
const ORDER = { type: "object", properties: { day: TEXT, ids: LIST } };
const around = (a: unknown, more = {}) => ({ type: "object", properties: { a }, $defs: { order: ORDER }, ...more });

test.each<[object, unknown, unknown]>([
  [TEXT, null, undefined],
  [{ enum: ["rye"] }, null, undefined],
  [LIST, " [1, 2]", [1, 2]],
  [LIST, "[9007199254740993]", ["9007199254740993"]],
  [ORDER, '{"day": null, "ids": "[1]"}', { ids: [1] }],
  [{ $ref: "#/$defs/order" }, { day: null }, {}],
  [{ type: "array", items: ORDER }, ['{"day": null}'], [{}]],
  [{ anyOf: [ORDER, { type: "null" }] }, '{"ids": "[]"}', { ids: [] }],
  [{ allOf: [ORDER] }, { day: null }, {}],
  [{ type: "object", additionalProperties: LIST }, { rye: "[]" }, { rye: [] }],
])("under %j, %j becomes %j", (schema, given, meant) => {
  expect(repairInput(around(schema), { a: given })).toStrictEqual(meant === undefined ? {} : { a: meant });
});

test.each<[object, unknown]>([
  [{ type: ["string", "null"] }, null],
  [{ enum: ["rye", null] }, null],
  [{}, null],
  [{}, "[1]"],
  [TEXT, "[1]"],
  [{ oneOf: [TEXT, LIST] }, "[1]"],
  [LIST, "[1"],
  [LIST, "{}"],
  [{ type: "number" }, "1"],
  [{ type: "array", items: TEXT }, [null]],
])("under %j, %j stays", (schema, a) => {
  expect(repairInput(around(schema), { a })).toStrictEqual({ a });
});

test("a null for a required argument stays, so that the refusal names its type", () => {
  expect(repairInput(around(TEXT, { required: ["a"] }), { a: null })).toStrictEqual({ a: null });
});
