import type { Tool } from "@modelcontextprotocol/server";
import { isRecord, type JsonSchema, type ToolInfo } from "@vyre/contract";
import { portableSchema } from "@vyre/schema";
import { HELD_SCHEMA } from "./results.js";

/** The property names that model APIs accept at the root of an input. */
const PORTABLE_KEY = /^[\w.-]{1,64}$/;
const MAX_EXAMPLES = 3;
const MAX_QUOTED_CHARS = 2_000;

const propertiesOf = (schema: JsonSchema) => (isRecord(schema.properties) ? Object.entries(schema.properties) : []);

/** Model APIs want a plain object at the root. Whatever does not fit there is told in words instead. */
function describeInput(input: JsonSchema): { schema: JsonSchema; complete: boolean } {
  const { anyOf = [], allOf = [], enum: _values, const: _value, ...root } = portableSchema(input, "input");
  const branches = [anyOf, allOf].flat() as JsonSchema[];
  const properties = new Map<string, unknown[]>();
  for (const [key, schema] of branches.flatMap(propertiesOf)) {
    properties.set(key, [...(properties.get(key) ?? []), schema]);
  }
  for (const [key, schema] of propertiesOf(root)) properties.set(key, [schema]);

  const kept = [...properties].filter(([key]) => PORTABLE_KEY.test(key));
  const complete = branches.length === 0 && kept.length === properties.size;
  if (!complete) delete root.additionalProperties;
  const merged = kept.map(([key, forms]) => [key, forms.length === 1 ? forms[0] : { anyOf: forms }]);
  return { schema: { ...root, type: "object", properties: Object.fromEntries(merged) }, complete };
}

/** Older clients take only an object as output. Any tool can be held, since any tool can attempt a write. */
export function describeOutput(tool: ToolInfo): JsonSchema | undefined {
  const own = portableSchema(tool.output, "output");
  return own.type === "object" ? { type: "object", anyOf: [own, HELD_SCHEMA] } : undefined;
}

function quoted(label: string, value: unknown): string[] {
  const text = JSON.stringify(value ?? {});
  return text.length > MAX_QUOTED_CHARS ? [] : [`${label}: ${text}`];
}

/** What Vyre knows of a tool. It comes first, because clients cut long descriptions. */
function cautions({ outward, reach, cost }: ToolInfo): string[] {
  return [
    outward && `Acts as the person outside (${outward}): held for their approval unless they asked for this call.`,
    reach === "asked" && "Runs only when the person has asked for this very call; otherwise it answers not_asked.",
    cost === "paid" && "Paid: each call costs the person money.",
  ].filter((line) => typeof line === "string");
}

/** A tool as `tools/list` shows it. */
export function describeTool(tool: ToolInfo, name: string, outputSchema: JsonSchema | undefined): Tool {
  const input = describeInput(tool.input);
  const description = [
    ...cautions(tool),
    tool.description,
    ...(input.complete ? [] : quoted("The input must fit this schema", tool.input)),
    ...tool.examples.slice(0, MAX_EXAMPLES).flatMap((example) => quoted("Example input", example.input)),
  ].join("\n");
  // Clients repeat, and do not ask about, a call that is marked read-only or idempotent. Neither is ever inferred.
  const readOnly = tool.readOnly === true;
  // A server's own hints go on to the client, as they would without Vyre. They clear nothing at the Gate.
  const { title, annotations } = (tool.mcp ?? {}) as Partial<Tool>;
  return {
    name,
    ...(title && { title }),
    description,
    inputSchema: input.schema as Tool["inputSchema"],
    ...(outputSchema && { outputSchema }),
    annotations: {
      readOnlyHint: readOnly,
      idempotentHint: readOnly,
      ...annotations,
      ...(tool.outward && { readOnlyHint: false, idempotentHint: false, destructiveHint: true, openWorldHint: true }),
    },
  };
}
