import { isRecord, type ToolInfo, VyreError, visible } from "@vyre/contract";
import type { AskInput } from "@vyre/gate";
import { compileSchema } from "@vyre/manifest";
import * as Type from "typebox";
import type { Core } from "../core.js";
import type { Presence } from "../presence/presence.js";
import { checkAgent } from "./calls.js";
import { typesOf } from "./command-line.js";
import { AMOUNT, ANY, FLAG, NAME, NOTHING, shape, TEXT, WHOLE } from "./fields.js";
import { manifestOf, toolNamed } from "./lookup.js";
import { aboutTool, operation } from "./operation.js";

/** Why no call that the tool accepts could ever be covered by this ask. */
function problemsWith({ input = {}, standing, max = {}, free = [], perDay }: AskInput, tool: ToolInfo): string[] {
  if (tool.reach !== "asked" && !tool.outward) return [`${tool.name} needs no ask: it is neither outward nor asked`];
  const schema = tool.input;
  const open = [...Object.keys(max), ...free];
  if (!standing && (open.length > 0 || perDay !== undefined)) return ["--max, --free and --per-day need --standing"];
  if (!standing) return compileSchema(schema)(input);

  const properties = isRecord(schema.properties) ? schema.properties : undefined;
  const required: string[] = Array.isArray(schema.required) ? schema.required : [];
  const isNumeric = (key: string): boolean => {
    const types = typesOf(properties?.[key]);
    return types.length === 0 || types.includes("number") || types.includes("integer");
  };
  return [
    ...open.flatMap((key) =>
      properties && !Object.hasOwn(properties, key) ? `${tool.name} has no argument "${visible(key)}"` : [],
    ),
    ...Object.keys(max).flatMap((key) =>
      isNumeric(key) ? [] : `${visible(key)} is not a number, so it has no maximum`,
    ),
    ...required.flatMap((key) =>
      open.includes(key) || Object.hasOwn(input, key)
        ? []
        : `${tool.name} requires ${visible(key)}. Give its value, or name it in --max or --free`,
    ),
    ...compileSchema({ ...schema, required: [], minProperties: 0 })(input),
  ];
}

/** What the person has allowed ahead of time. */
export const askOperations = (
  { gate, host, modules }: Pick<Core, "gate" | "host" | "modules">,
  presence: Pick<Presence, "isEnforced">,
) => ({
  /** With `request`, a request rule for the module that `tool` names. */
  "asks.add": operation({
    input: shape(
      { tool: NAME },
      {
        input: Type.Record(TEXT, ANY),
        agent: NAME,
        standing: FLAG,
        max: Type.Record(TEXT, AMOUNT),
        free: Type.Array(NAME),
        perDay: WHOLE,
        request: TEXT,
      },
    ),
    run(ask) {
      if (ask.request !== undefined)
        return { ask: gate.asks.add({ ...ask, tool: manifestOf(modules, ask.tool).name }) };
      if (ask.agent) checkAgent(ask.agent);
      const problems = problemsWith(ask, toolNamed(host, ask.tool));
      if (problems.length > 0) throw new VyreError("bad_input", problems.join("; "));
      return { ask: gate.asks.add(ask) };
    },
    subject: aboutTool,
  }),
  "asks.list": operation({ input: NOTHING, presence: "reads", run: () => ({ asks: gate.asks.list() }) }),
  "asks.revoke": operation({
    input: shape({ id: NAME }),
    presence: "harmless",
    run: ({ id }) => ({ ask: gate.asks.revoke(id) }),
  }),
  /** The calls lately refused as `not_asked`. */
  "refusals.list": operation({
    input: NOTHING,
    presence: "reads",
    run: () => ({ refusals: gate.refusals.list() }),
  }),
  /** Turns a refusal into a plain ask for that agent and those arguments. */
  "refusals.allow": operation({
    input: shape({ id: NAME }),
    run: ({ id }) => ({ ask: gate.refusals.allow(id) }),
    subject: (_id, { ask }) => aboutTool(ask),
  }),
  "refusals.dismiss": operation({
    input: shape({ id: NAME }),
    presence: "harmless",
    run: ({ id }) => ({ refusal: gate.refusals.dismiss(id) }),
  }),
  /** A prompt hook cannot prove presence, so once presence is enforced its words are shown and clear nothing. */
  said: operation({
    input: shape({ words: TEXT }, { hook: FLAG }),
    presence: ({ hook }) => !hook,
    run: ({ words, hook }) => ({
      said: gate.said(words, { hook, shownOnly: hook && presence.isEnforced() }),
    }),
  }),
});
