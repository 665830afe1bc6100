import * as Type from "typebox";
import { expect, test } from "vitest";
import { compileSchema, schemaProblems } from "./index.js";

const of = (properties: object, more = {}) => ({ type: "object", properties, ...more });

test.each<[object, unknown, string[]]>([
  [{ required: ["id", "kg"] }, {}, ["input.id is required", "input.kg is required"]],
  [of({ rows: { items: { required: ["a b"] } } }), { rows: [{}] }, ['input.rows[0]["a b"] is required']],
  [of({ kg: { type: "integer" } }, { additionalProperties: false }), { kg: 1, to: 2 }, ["input.to is not allowed"]],
  [
    of({ kg: { minimum: 1 }, to: { enum: ["kit"] } }),
    { kg: 0, to: "x" },
    ["input.kg must be at least 1", 'input.to must be one of "kit"'],
  ],
  [
    Type.Object({ kg: Type.Union([Type.Integer(), Type.Null()]) }),
    { kg: "1" },
    ["input.kg must be an integer or null"],
  ],
  [of({ to: { format: "email" } }), { to: "kit" }, ['input.to must match format "email"']],
  [of({ pin: { pattern: "^(?=.*\\d)(.)\\1$" } }), { pin: "11" }, []],
  [
    of({ next: { $ref: "#" }, kg: { type: "number" } }),
    { next: { next: { kg: "1" } } },
    ["input.next.next.kg must be a number"],
  ],
  [of({ toString: { type: "string" } }, { required: ["valueOf"] }), {}, ["input.valueOf is required"]],
  [
    { $schema: "http://json-schema.org/draft-07/schema#", items: [{ type: "string" }] },
    [1],
    ["input[0] must be a string"],
  ],
])("%j says of %j: %j", (schema, value, problems) => {
  expect(compileSchema(schema)(value)).toEqual(problems);
});

test("the root can be renamed", () => {
  expect(compileSchema({ type: "object" }, { root: "result" })([])).toEqual(["result must be an object"]);
});

test("a key in a schema is data, never code", () => {
  const key = "a\"]; throw 1; //\n`'\\\u2028";
  const validate = compileSchema(of({ [key]: { const: key } }, { required: [key] }));
  expect([validate({ [key]: key }), validate({ [key]: 1 }).length]).toEqual([[], 1]);
});

const circular: Record<string, unknown> = {};
circular.not = circular;

test.each<[unknown, string]>([
  [{ type: "text" }, "schema.type must be one of"],
  [of({ id: { required: true } }), "schema.properties.id.required must be an array"],
  [of({ id: { $ref: "#/$defs/id" } }), "points at nothing"],
  [{ $ref: "https://schemas.example/a.json" }, "points at nothing"],
  [{ $ref: "#" }, "leads back to itself"],
  [{ $defs: { a: { anyOf: [{ $ref: "#/$defs/b" }] }, b: { not: { $ref: "#/$defs/a" } } } }, "leads back to itself"],
  [{ pattern: "\\_" }, "not valid with the u flag"],
  [{ patternProperties: { "(": {} } }, "not valid with the u flag"],
  [circular, "circular"],
  [null, "must be an object"],
])("a bad schema is refused: %#", (schema, says) => {
  expect(schemaProblems(schema).join()).toContain(says);
  expect(() => compileSchema(schema)).toThrow(says);
});

test("multipleOf takes every amount in cents, and nothing between", () => {
  const cents = compileSchema({ anyOf: [{ multipleOf: 0.01 }] });
  const amounts = Array.from({ length: 2000 }, (_, n) => Number(`${n ** 3}.${String(n % 100).padStart(2, "0")}`));
  expect([4500000.07, -0.07, "any text", ...amounts].flatMap(cents)).toEqual([]);
  expect([4500000.075, 0.001].flatMap(cents)).toEqual(Array(2).fill("input must be a multiple of 0.01"));
  expect(compileSchema({ multipleOf: 2 })(2 ** 53 - 1)).toHaveLength(1);
});

test("a uri is whatever URL parses, and a value that only looks like a schema is left alone", () => {
  const validate = compileSchema(of({ url: { format: "uri" }, kind: { const: { format: "uri" } } }));
  for (const url of ["https://juniper.example/b\u00e4ckerei", "https://tiles.example/{z}/{x}/{y}.png", "urn:rye"])
    expect(validate({ url, kind: { format: "uri" } })).toEqual([]);
  expect(validate({ url: "juniper" })).toEqual(["input.url must be a URL, such as https://juniper.example/"]);
});

test("a large value is checked under the deadline too", () => {
  const rows = Array.from({ length: 500_000 }, () => 0);
  expect(compileSchema({ items: { type: "integer" } })(rows)).toEqual([]);
  const costly = { items: { not: { enum: Array.from({ length: 900 }, (_, n) => [n]) } } };
  expect(compileSchema(costly, { timeoutMs: 10 })(rows.map(() => [-1]))).toEqual([
    expect.stringContaining("took over"),
  ]);
});

test("a pattern that was cut off is cut off sooner the next time, and still passes what fits", () => {
  const validate = compileSchema({ type: "string", pattern: "^(a+)+$" });
  const stalling = `${"a".repeat(60)}!`;
  expect([...validate(stalling), ...validate(stalling), ...validate("aaa")]).toEqual([
    expect.stringContaining("over 200 ms"),
    expect.stringContaining("over 10 ms"),
  ]);
});

test("a typebox tuple is a usable schema, and is enforced", () => {
  const validate = compileSchema(Type.Object({ at: Type.Tuple([Type.Number(), Type.String()]) }));
  expect([[1, "a"], ["a", 1], [1], [1, "a", 2]].map((at) => validate({ at }).length > 0)).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

// Last, because V8 goes on optimising the doubling schema after it is cut off, and that slows what follows.
const SLOW = `${"a".repeat(60)}!`;
const doubling = Object.fromEntries(
  Array.from({ length: 45 }, (_, n) => [n, n < 44 ? { allOf: [1, 2].map(() => ({ $ref: `#/$defs/${n + 1}` })) } : {}]),
);

test.each([
  ["a pattern", of({ id: { pattern: "^(a+)+$" } }), { id: SLOW }],
  ["a pattern for keys", { patternProperties: { "^(a+)+$": { type: "string" } } }, { [SLOW]: 1 }],
  ["references that double", { $defs: doubling, properties: { id: { $ref: "#/$defs/0" } } }, { id: 1 }],
])("%s that would run for hours is cut off, and the next value is checked", (_, schema, value) => {
  const validate = compileSchema(schema);
  expect(validate(value)).toEqual([expect.stringContaining("took over 200 ms to check")]);
  expect(validate({})).toEqual([]);
});

test("an integer that is too long to be a number is told so", () => {
  const validate = compileSchema({ properties: { id: { type: "integer" } } });
  expect(validate({ id: "25" })).toEqual(["input.id must be an integer"]);
  expect(validate({ id: "1234567890123456789" })[1]).toMatch(/^input\.id is beyond 2\^53/);
});
