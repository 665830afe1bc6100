import { isRecord, type Json, type JsonSchema } from "@vyre/contract";

/** The control that edits a value. `json` can hold anything, so it is the answer to every doubt. */
export type Shape =
  | { kind: "choice"; options: Json[] }
  | { kind: "text" | "json" }
  | { kind: "number"; whole: boolean }
  | { kind: "list"; item: JsonSchema }
  | { kind: "object"; properties: [key: string, schema: JsonSchema][]; required: unknown[] };

const JSON_SHAPE: Shape = { kind: "json" };
const COMBINERS = ["$ref", "allOf", "anyOf", "oneOf", "if", "prefixItems", "patternProperties"];

const asSchema = (schema: unknown): JsonSchema => (isRecord(schema) ? schema : {});

/** `enum`, `const`, a boolean, or a union of constants as typebox writes it. */
function optionsOf(schema: JsonSchema): Json[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum;
  if ("const" in schema) return [schema.const as Json];
  if (schema.type === "boolean") return [true, false];
  const union = schema.anyOf ?? schema.oneOf;
  if (!Array.isArray(union)) return undefined;
  const each = union.map((member) => optionsOf(asSchema(member)));
  return each.every((options) => options !== undefined) ? each.flat(1) : undefined;
}

function declared(schema: JsonSchema): Shape {
  const options = optionsOf(schema);
  if (options) return { kind: "choice", options };
  if (COMBINERS.some((keyword) => keyword in schema)) return JSON_SHAPE;
  const { type, items, properties, required } = schema;
  if (type === "string") return { kind: "text" };
  if (type === "number" || type === "integer") return { kind: "number", whole: type === "integer" };
  if (type === "array" && isRecord(items)) return { kind: "list", item: items };
  if (type !== "object" || !(isRecord(properties) || schema.additionalProperties === false)) return JSON_SHAPE;
  return {
    kind: "object",
    properties: Object.entries(asSchema(properties)).map(([key, property]) => [key, asSchema(property)]),
    required: Array.isArray(required) ? required : [],
  };
}

export const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function holds(shape: Shape, value: unknown): boolean {
  switch (shape.kind) {
    case "choice":
      return shape.options.some((option) => sameJson(option, value));
    case "text":
      // A text box would hide these or rewrite them. JSON spells them out.
      return typeof value === "string" && !/[^\P{Cc}\n\t]|\p{Cs}/u.test(value);
    case "number":
      return typeof value === "number";
    case "list":
      return Array.isArray(value) && value.length <= 200;
    case "object":
      return isRecord(value);
    case "json":
      return true;
  }
}

/** Picks the control for a schema, or JSON when that control could not show this value as it is. */
export function shapeOf(schema: JsonSchema, value: unknown): Shape {
  const shape = declared(schema);
  return value === undefined || holds(shape, value) ? shape : JSON_SHAPE;
}

/** What a new form starts with: the schema's defaults, and the objects and lists that it requires. */
export function blank(schema: JsonSchema): unknown {
  if ("default" in schema) return schema.default;
  const shape = declared(schema);
  if (shape.kind === "list") return [];
  if (shape.kind !== "object") return schema.type === "object" ? {} : undefined;
  const wanted = shape.properties.filter(([key, property]) => shape.required.includes(key) || "default" in property);
  return Object.fromEntries(wanted.map(([key, property]) => [key, blank(property)]));
}
