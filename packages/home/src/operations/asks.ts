import type { Core } from "../core.js";
import type { Presence } from "../presence/presence.js";
import { BOUNDS, checkedAsk, FIXED } from "./ask-terms.js";
import { FLAG, NAME, NOTHING, shape, TEXT } from "./fields.js";
import { manifestOf } from "./lookup.js";
import { aboutTool, operation } from "./operation.js";

/** What the person has allowed ahead of time. */
export const askOperations = (
  { gate, host, modules }: Pick<Core, "gate" | "host" | "modules">,
  presence: Pick<Presence, "isEnforced">,
) => ({
  /** With `request`, a request rule for the module that `tool` names. */
  "asks.add": operation({
    input: shape({ tool: NAME }, { ...FIXED, ...BOUNDS, standing: FLAG, request: TEXT }),
    run(ask) {
      if (ask.request !== undefined)
        return { ask: gate.asks.add({ ...ask, tool: manifestOf(modules, ask.tool).name }) };
      return { ask: gate.asks.add(checkedAsk(host, ask)) };
    },
    subject: aboutTool,
  }),
  "asks.list": operation({ input: NOTHING, presence: "reads", run: () => ({ asks: gate.asks.list() }) }),
  "asks.revoke": operation({
    input: shape({ id: NAME }),
    presence: "harmless",
    run: ({ id }) => ({ ask: gate.asks.revoke(id) }),
    subject: (_id, { ask }) => aboutTool(ask),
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
    subject: (_id, { refusal }) => aboutTool(refusal),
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
