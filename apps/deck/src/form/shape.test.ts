import { expect, test } from "vitest";
import { blank, shapeOf } from "./shape.js";

test.each([
  [{ type: "string" }, "rye", "text"],
  [{ type: "integer" }, undefined, "number"],
  [{ type: "boolean" }, false, "choice"],
  [{ anyOf: [{ const: "rye" }, { const: "spelt" }] }, "rye", "choice"],
  [{ type: "array", items: { type: "string" } }, [], "list"],
  [{ type: "object", properties: {} }, { extra: 1 }, "object"],
])("%j with %j gets a %s control", (schema, value, kind) => {
  expect(shapeOf(schema, value).kind).toBe(kind);
});

test.each([
  [{ type: "object" }, {}],
  [{ $ref: "#/$defs/line" }, undefined],
  [{ type: ["string", "null"] }, null],
  [{ anyOf: [{ type: "string" }, { const: 1 }] }, 1],
  [{ type: "integer" }, "25"],
  [{ enum: ["rye"] }, "spelt"],
  [{ type: "string" }, "a text box would rewrite\r\nthis"],
])("%j with %j falls back to JSON, which loses nothing", (schema, value) => {
  expect(shapeOf(schema, value).kind).toBe("json");
});

test("a new form holds the defaults and the required containers, and invents no value", () => {
  const properties = {
    kg: { type: "integer" },
    grain: { type: "string", default: "rye" },
    lines: { type: "array", items: {} },
    address: { type: "object", properties: {} },
  };
  const value = blank({ type: "object", required: ["kg", "lines"], properties });
  expect(JSON.stringify(value)).toBe('{"grain":"rye","lines":[]}');
});
