import { isRecord, type JsonSchema, visible } from "@vyre/contract";
import { usageError } from "./failure.js";
import { type Param, readNumber } from "./params.js";

const BOOLEANS: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false };

const asSchema = (value: unknown): JsonSchema => (isRecord(value) ? value : {});
const branchesOf = ({ anyOf, oneOf }: JsonSchema) => [anyOf ?? oneOf ?? []].flat().map(asSchema);

/** The values that a schema lists, if it allows no others. */
function choicesOf(schema: JsonSchema): unknown[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum;
  if ("const" in schema) return [schema.const];
  const branches = branchesOf(schema).map(choicesOf);
  return branches.length > 0 && branches.every(Boolean) ? branches.flat() : undefined;
}

const typesOf = (schema: JsonSchema): string[] =>
  [schema.type ?? branchesOf(schema).flatMap(typesOf)].flat().filter((type) => type !== "null") as string[];

/** Turns typed text into the value that the schema asks for. The daemon then validates it like any input. */
async function convert(text: string, schema: JsonSchema, name: string): Promise<unknown> {
  const listed = choicesOf(schema);
  if (listed) return listed.find((choice) => String(choice) === text) ?? text;
  const types = typesOf(schema);
  if (types.includes("string")) return text;
  if (types.length > 0 && types.every((type) => type === "integer" || type === "number")) return readNumber(text, name);
  if (types.join() === "boolean") {
    if (Object.hasOwn(BOOLEANS, text.toLowerCase())) return BOOLEANS[text.toLowerCase()];
    throw usageError(`${name} must be true or false, not ${JSON.stringify(text)}`);
  }
  // With no type to go by, only what is plainly JSON is read as JSON.
  if (types.length === 0 && !/^([{["]|-?\d+(\.\d+)?$|(true|false|null)$)/.test(text)) return text;
  const json = (await import("./json-argument.js")).readJson(text, name);
  return types.length > 0 ? json : json.catch(() => text);
}

function describe(schema: JsonSchema, isRequired: boolean): string {
  const { description, minimum, maximum } = schema;
  const notes = [
    choicesOf(schema)?.join(", ") ?? typesOf(schema).join(" or "),
    minimum !== undefined && `at least ${minimum}`,
    maximum !== undefined && `at most ${maximum}`,
    "default" in schema && `default ${JSON.stringify(schema.default)}`,
    isRequired && "required",
  ].filter(Boolean);
  const facts = notes.join(", ");
  return visible(typeof description === "string" ? `${description}${facts && ` (${facts})`}` : facts);
}

/** A flag for each property of a tool's input. A list is a flag given several times, or one JSON array. */
export function schemaFlags(input: JsonSchema): Record<string, Param> {
  const required = Array.isArray(input.required) ? input.required : [];
  const flags = Object.entries(asSchema(input.properties)).map(([key, property]): [string, Param] => {
    const schema = asSchema(property);
    const type = typesOf(schema).join();
    const read: Param["read"] = ([first, ...more], name) => {
      if (first === undefined) return undefined;
      if (type !== "array" || (more.length === 0 && first.trimStart().startsWith("["))) {
        return convert(first, schema, name);
      }
      return Promise.all([first, ...more].map((text) => convert(text, asSchema(schema.items), name)));
    };
    const label = { integer: "n", number: "n", object: "json", boolean: "true|false" }[type] ?? "value";
    const help = describe(schema, required.includes(key));
    return [key, { kind: "flag", help, label, many: type === "array", bare: type === "boolean", read }];
  });
  return Object.fromEntries(flags);
}
