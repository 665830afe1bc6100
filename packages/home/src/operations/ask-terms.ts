import { isRecord, type JsonSchema, type ToolInfo, VyreError, visible } from "@vyre/contract";
import { type AskInput, ruleFor } from "@vyre/gate";
import { heldRequest } from "@vyre/host";
import { graphqlOperations } from "@vyre/outbound";
import { compileSchema } from "@vyre/schema";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { checkAgent } from "./calls.js";
import { typesOf } from "./command-line.js";
import { AMOUNT, ANY, NAME, TEXT, WHOLE } from "./fields.js";
import { toolNamed } from "./lookup.js";

/** What a standing ask leaves open, as an operation takes it. */
export const BOUNDS = {
  max: Type.Record(TEXT, AMOUNT),
  total: Type.Record(TEXT, AMOUNT),
  oneOf: Type.Record(TEXT, Type.Array(ANY)),
  free: Type.Array(NAME),
  perDay: WHOLE,
};

/** What fixes an ask's arguments and its caller. */
export const FIXED = { input: Type.Record(TEXT, ANY), agent: NAME };

type Terms = Omit<AskInput, "tool">;

const openKeys = ({ max = {}, total = {}, oneOf = {}, free = [] }: Terms): string[] =>
  [max, total, oneOf].flatMap(Object.keys).concat(free);

const propertiesOf = ({ properties }: JsonSchema) => (isRecord(properties) ? properties : undefined);

/** Why no call that the tool accepts could ever be covered by this ask. */
function problemsWith(ask: AskInput, tool: ToolInfo): string[] {
  const { input = {}, standing, max = {}, total = {}, oneOf = {}, perDay } = ask;
  if (tool.reach !== "asked" && !tool.outward) return [`${tool.name} needs no ask: it is neither outward nor asked`];
  const [schema, open] = [tool.input, openKeys(ask)];
  if (!standing && (open.length > 0 || perDay !== undefined))
    return ["--max, --free and --per-day need --standing, as do --total and --one-of"];
  if (!standing) return compileSchema(schema)(input);

  const properties = propertiesOf(schema);
  const required: string[] = Array.isArray(schema.required) ? schema.required : [];
  const checkSome = compileSchema({ ...schema, required: [], minProperties: 0 });
  const isNumeric = (key: string): boolean => {
    const types = typesOf(properties?.[key]);
    return types.length === 0 || types.includes("number") || types.includes("integer");
  };
  return [
    ...open.flatMap((key) =>
      properties && !Object.hasOwn(properties, key) ? `${tool.name} has no argument "${visible(key)}"` : [],
    ),
    ...Object.keys({ ...max, ...total }).flatMap((key) =>
      isNumeric(key) ? [] : `${visible(key)} is not a number, so it has no maximum`,
    ),
    ...required.flatMap((key) =>
      open.includes(key) || Object.hasOwn(input, key)
        ? []
        : `${tool.name} requires ${visible(key)}. Give its value, or name it in --max, --one-of or --free`,
    ),
    ...checkSome(input),
    ...Object.entries(oneOf).flatMap(([key, values]) => values.flatMap((value) => checkSome({ [key]: value }))),
  ];
}

/** A command line has only text, so a choice for an argument that cannot be text is read as JSON. */
function typedChoice(value: unknown, schema: unknown): unknown {
  const types = typesOf(schema);
  if (typeof value !== "string" || types.length === 0 || types.includes("string")) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** An ask for a tool, ready for the Gate. @throws `bad_input` when it could cover no call. */
export function checkedAsk(host: Core["host"], given: AskInput): AskInput {
  const tool = toolNamed(host, given.tool);
  if (given.agent) checkAgent(given.agent);
  const choices = Object.entries(given.oneOf ?? {}).map(([key, values]) => [
    key,
    values.map((value) => typedChoice(value, propertiesOf(tool.input)?.[key])),
  ]);
  const ask = { ...given, ...(given.oneOf && { oneOf: Object.fromEntries(choices) }) };
  const problems = problemsWith(ask, tool);
  if (problems.length > 0) throw new VyreError("bad_input", problems.join("; "));
  return ask;
}

/**
 * What allows calls like a hold's from now on: a request rule, or a standing ask. Unless `terms` has an `input` of its
 * own, the ask is for the same agent and fixes every argument that `terms` does not open. No number becomes a maximum
 * by itself, since it may be an id.
 */
export async function alwaysFor(
  { gate, host }: Pick<Core, "gate" | "host">,
  id: string,
  edit: unknown,
  terms: Terms,
): Promise<AskInput> {
  const { kind, via, module, content, who, agent, proposedBy } = gate.holds.pending(id);
  if (kind === "vault") {
    const request = heldRequest(gate, id, edit);
    const { method, url } = request;
    return {
      ...terms,
      tool: module,
      request: ruleFor({ module, method, url, graphql: await graphqlOperations(request) }),
    };
  }
  if (kind === "connection" || (who !== "agent" && !proposedBy)) {
    throw new VyreError(
      "bad_input",
      `${id} is neither a request nor an agent's call, so no ask or rule could cover it`,
    );
  }
  const open = openKeys(terms);
  const fixed = Object.entries(Object(edit ?? content)).filter(([key]) => !open.includes(key));
  const filled = !terms.input && { input: Object.fromEntries(fixed), ...(who === "agent" && { agent }) };
  return checkedAsk(host, { ...filled, ...terms, tool: via, standing: true });
}
