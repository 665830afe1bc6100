import { isRecord, type JsonSchema } from "@vyre/contract";
import { zodToJsonSchema } from "zod-to-json-schema";
import { schemaOf } from "../runtime/parse-input.js";

interface Convertible {
  _def?: { typeName?: string };
  "~standard"?: { jsonSchema?: { input(options: { target: string }): unknown } };
  jsonSchema?: unknown;
}

function convert(schema: Convertible | undefined): unknown {
  if (!schema) return { type: "object" };
  if (schema._def?.typeName) {
    // Vyre checks input against this schema first, so it must not be stricter than zod: /a/i has to accept "A".
    const options = { $refStrategy: "none", pipeStrategy: "input", applyRegexFlags: true } as const;
    return zodToJsonSchema(schema as Parameters<typeof zodToJsonSchema>[0], options);
  }
  return schema["~standard"]?.jsonSchema?.input({ target: "draft-07" }) ?? schema.jsonSchema;
}

/** JSON Schema patterns are read with the `u` flag, which refuses some everyday regexes. zod still enforces those. */
function keepValidPatterns(key: string, value: unknown): unknown {
  if (key !== "pattern" || typeof value !== "string") return value;
  try {
    new RegExp(value, "u");
    return value;
  } catch {
    return undefined;
  }
}

/** Draft 7 writes a tuple as a list under `items`. Vyre and MCP read draft 2020-12, which refuses that. */
function modernTuples(_: string, value: unknown): unknown {
  if (!isRecord(value) || value.type !== "array" || !Array.isArray(value.items)) return value;
  const { items, additionalItems, ...rest } = value;
  return { ...rest, prefixItems: items, ...(additionalItems !== undefined && { items: additionalItems }) };
}

/** A tool's input as JSON Schema. Model APIs want a plain object at the root, so anything else is wrapped in one. */
export function inputOf(inputSchema: unknown): { input: JsonSchema; wrapped: boolean } {
  const converted = convert(schemaOf(inputSchema) as Convertible | undefined);
  if (!isRecord(converted)) throw new Error("its input schema has no JSON Schema form. Use zod 3 or jsonSchema()");
  const { $schema: _, ...schema }: JsonSchema = JSON.parse(JSON.stringify(converted, keepValidPatterns), modernTuples);
  const isPlain = (schema.type ?? "object") === "object" && !(schema.anyOf || schema.oneOf || schema.allOf);
  if (isPlain) return { input: { type: "object", ...schema }, wrapped: false };
  return { input: { type: "object", required: ["input"], properties: { input: schema } }, wrapped: true };
}
