import { AjvJsonSchemaValidator as OldValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/server/validators/ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { portableSchema } from "./portable.js";

test("an ordinary schema is unchanged", () => {
  const customer = { type: "string", minLength: 1, pattern: "^\\p{L}", description: "Who" };
  const items = { type: "array", items: { enum: ["rye", "spelt"] }, default: [] };
  const schema = {
    type: "object",
    required: ["customer"],
    additionalProperties: false,
    properties: { customer, items },
  };
  expect(portableSchema(schema, "input")).toEqual(schema);
});

const [TEXT, NUMBER] = [{ type: "string" }, { type: "number" }];

test.each<[object, object]>([
  [{ type: "array" }, { items: {} }],
  [{ type: ["array", "null"] }, { items: {} }],
  [{ type: "array", prefixItems: [NUMBER, NUMBER], items: false }, { items: NUMBER }],
  [{ type: "array", items: [TEXT, NUMBER], maxItems: 2 }, { items: { anyOf: [TEXT, NUMBER] } }],
  [
    { type: "array", prefixItems: [TEXT, NUMBER] },
    { items: {}, description: "In order: string, number" },
  ],
  [{ type: "array", items: { type: "array" } }, { items: { type: "array", items: {} } }],
])("the array %j is served with %j", (schema, expected) => {
  expect(portableSchema(schema, "input")).toEqual(expect.objectContaining(expected));
});

test("references are unfolded, and a cycle accepts anything", () => {
  const node = { type: "object", properties: { next: { $ref: "#/$defs/node" } } };
  expect(portableSchema({ $ref: "#/$defs/node", $defs: { node } }, "input")).toEqual({
    ...node,
    properties: { next: {} },
  });
});

test("references that double at each level stay small", () => {
  const level = (n: number) => ({
    description: "x".repeat(5000),
    allOf: [1, 2].map(() => ({ $ref: `#/$defs/${n + 1}` })),
  });
  const schema = { $ref: "#/$defs/0", $defs: Array.from({ length: 60 }, (_, n) => level(n)) };
  expect(JSON.stringify(portableSchema(schema, "output")).length).toBeLessThan(120_000);
});

test("an output keeps no pattern, so checking one cannot stall", () => {
  expect(portableSchema({ type: "string", pattern: "^(a+)+$" }, "output")).toEqual({ type: "string" });
});

const KEYWORDS =
  "type enum const required pattern minimum maxLength properties patternProperties additionalProperties items prefixItems oneOf anyOf allOf not $ref id nullable";
const leaf = fc.constantFrom<unknown>(
  "object",
  "array",
  "string",
  "(",
  "#",
  "#/not",
  1,
  -1,
  true,
  false,
  null,
  [],
  ["a"],
  {},
);
const { schema } = fc.letrec((tie) => ({
  schema: fc.dictionary(fc.constantFrom(...KEYWORDS.split(" ")), tie("value"), { maxKeys: 3, noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    leaf,
    tie("schema"),
    fc.array(tie("schema"), { maxLength: 2 }),
    tie("schema").map((a) => ({ a })),
  ),
}));

test("whatever an author wrote, both clients compile the result, and it accepts all that the original did", () => {
  const [oldClient, newClient] = [new OldValidator(), new AjvJsonSchemaValidator()];
  const values = [{}, { a: 1 }, { a: "a" }, [], [1, "a"], "a", 1];
  let compared = 0;
  const property = fc.property(schema, (original) => {
    const rebuilt = portableSchema(original, "input");
    const checks = [oldClient.getValidator(rebuilt), newClient.getValidator(rebuilt)];
    let accepted: unknown[];
    try {
      const check = newClient.getValidator(original);
      // `nullable` is Ajv's own keyword, which the host does not know.
      accepted = JSON.stringify(original).includes("nullable") ? [] : values.filter((value) => check(value).valid);
    } catch {
      return true;
    }
    compared += accepted.length;
    return accepted.every((value) => checks.every((check) => check(value).valid));
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
  expect(compared).toBeGreaterThan(100);
});
