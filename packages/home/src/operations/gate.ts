import { type Answer, type Json, VyreError } from "@vyre/contract";
import { type Ask, type Gate, ruleFor } from "@vyre/gate";
import { heldRequest } from "@vyre/host";
import { bodyOf, graphqlOperations } from "@vyre/outbound";
import type { Core } from "../core.js";
import { ANY, FLAG, LIMIT, NAME, shape, TEXT, WHOLE } from "./fields.js";
import type { Cards } from "./hold-card.js";
import { operation } from "./operation.js";

async function ruleOf(gate: Gate, id: string, edit?: unknown): Promise<{ tool: string; request: string }> {
  const [{ module }, request] = [gate.holds.pending(id), heldRequest(gate, id, edit)];
  const { method, url } = request;
  return { tool: module, request: ruleFor({ module, method, url, graphql: await graphqlOperations(request) }) };
}

/** The person's decisions at the Gate. */
export const gateOperations = ({ gate, host }: Pick<Core, "gate" | "host">, cards: Cards) => ({
  /** What waits, newest first, or with `all` every hold. `unknown` and `failed` list the outcomes that nobody has dismissed. */
  "gate.list": operation({
    input: shape({}, { all: FLAG, before: NAME, limit: LIMIT }),
    presence: "reads",
    run({ all, ...page }) {
      const { holds, next } = gate.holds.list({ state: all ? "all" : "held", ...page });
      return {
        holds: holds.map(cards.summaryOf),
        next,
        unknown: gate.holds.unknown().map(cards.summaryOf),
        failed: gate.holds.failed().map(cards.summaryOf),
      };
    },
  }),
  /** With `edit`, the card shows what approving with that edit would send. */
  "gate.show": operation({
    input: shape({ id: NAME }, { edit: ANY }),
    presence: "reads",
    run: ({ id, edit }) => ({ hold: cards.viewOf(gate.holds.get(id), edit as Json | undefined) }),
  }),
  /** The body of a request that waits, byte for byte. */
  "gate.body": operation({
    input: shape({ id: NAME }),
    presence: "reads",
    run: async ({ id }) => ({ base64: (await bodyOf(heldRequest(gate, id))).toString("base64") }),
  }),
  /** The request rule that approving with `always` would add. */
  "gate.rule": operation({
    input: shape({ id: NAME }, { edit: ANY }),
    presence: "reads",
    run: async ({ id, edit }) => ({ rule: await ruleOf(gate, id, edit) }),
  }),
  /** Answers as a call does. `edit` replaces the content. `always` also adds a request rule, once the hold is approved. */
  "gate.approve": operation({
    input: shape({ id: NAME }, { edit: ANY, always: FLAG, perDay: WHOLE }),
    async run({ id, edit, always, perDay }, { entrance }): Promise<Answer & { rule?: Ask }> {
      if (perDay !== undefined && !always) throw new VyreError("bad_input", "a daily count needs always");
      if (!always) return host.approve(id, { edit, by: entrance });
      // The rule comes first, so that the waiting tool's next such request is covered.
      const rule = gate.asks.add({ ...(await ruleOf(gate, id, edit)), perDay });
      const answer = await host.approve(id, { edit, by: entrance });
      if (gate.holds.get(id).state === "approved") return { ...answer, rule };
      gate.asks.revoke(rule.id);
      return answer;
    },
  }),
  "gate.reject": operation({
    input: shape({ id: NAME }, { reason: TEXT }),
    presence: "harmless",
    run: ({ id, reason }, { entrance }) => ({
      hold: cards.viewOf(host.reject(id, { reason, by: entrance })),
    }),
  }),
  /** Takes an `unknown` or `failed` outcome off the list. It needs presence, since it hides a warning that is for the person. */
  "gate.dismiss": operation({
    input: shape({ id: NAME }),
    run: ({ id }) => ({ hold: cards.viewOf(gate.holds.dismiss(id)) }),
  }),
});
