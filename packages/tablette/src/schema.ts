import { Check } from "typebox/schema";
import { type Issue, MODES } from "./types.js";

/**
 * A field's JSON Schema, and the same rule in words. Fields are checked one by one, because typebox stops after
 * eight errors and that limit is a global setting which belongs to the application.
 */
interface Field {
  schema: object;
  expected: string;
  optional?: boolean;
  /** The rule for each item of a list. */
  each?: Field;
  /** The rule for each known key of an object. Other keys are allowed. */
  fields?: Record<string, Field>;
}

const text: Field = { schema: { type: "string" }, expected: "a string" };
const words: Field = { schema: { type: "string", pattern: "\\S" }, expected: "a string that is not empty" };
const flag: Field = { schema: { type: "boolean" }, expected: "true or false" };
const optional = (field: Field): Field => ({ ...field, optional: true });
const list = (each: Field): Field => ({ schema: { type: "array" }, expected: "an array", each });
const object = (fields: Record<string, Field>): Field => ({
  schema: { type: "object" },
  expected: "an object",
  fields,
});
const oneOf = (values: readonly string[]): Field => ({
  schema: { enum: values },
  expected: `one of ${values.join(", ")}`,
});

const ID: Field = {
  schema: { type: "string", pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*$" },
  expected: "letters, digits, dashes and underscores",
};

const DATA_SOURCE = object({
  id: words,
  label: words,
  endpoint: words,
  auth: words,
  cors: flag,
  methods: list(words),
  license: text,
  licenseUrl: optional(text),
  attribution: text,
});

const SETTING = object({
  key: words,
  label: words,
  type: oneOf(["string", "number", "boolean"]),
  placeholder: optional(text),
  description: optional(text),
  secret: optional(flag),
});

const DESCRIPTOR = object({
  id: ID,
  label: words,
  description: words,
  version: words,
  docs: words,
  modes: list(oneOf(MODES)),
  defaultEnabled: flag,
  dataSources: list(DATA_SOURCE),
  attribution: list(text),
  prompt: text,
  createTools: { schema: { type: "function" }, expected: "a function" },
  settings: optional(list(SETTING)),
  Surface: optional({
    schema: { anyOf: [{ type: "function" }, { type: "object" }] },
    expected: "a React component",
  }),
});

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isModuleId = (value: unknown): value is string => Check(ID.schema, value);

export const problem = (code: string, path: string, message: string, fix: string): Issue => ({
  code,
  severity: "problem",
  path,
  message,
  fix,
});

/** Every place where a value departs from the shape of a descriptor. */
export function* shapeIssues(value: unknown, path: string, field: Field = DESCRIPTOR): Generator<Issue> {
  if (value === undefined) {
    if (!field.optional) yield problem("missing-field", path, "is required", `Give it ${field.expected}`);
  } else if (!Check(field.schema, value)) {
    yield problem("wrong-type", path, `must be ${field.expected}`, "Change its value");
  } else if (field.each && Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* shapeIssues(item, `${path}[${index}]`, field.each);
  } else if (field.fields && isRecord(value)) {
    for (const [key, inner] of Object.entries(field.fields)) yield* shapeIssues(value[key], `${path}.${key}`, inner);
  }
}
