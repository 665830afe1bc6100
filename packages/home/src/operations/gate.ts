import { type Answer, type Json, VyreError } from "@vyre/contract";
import type { Ask } from "@vyre/gate";
import { heldRequest } from "@vyre/host";
import { bodyOf } from "@vyre/outbound";
import type { Core } from "../core.js";
import { alwaysFor, BOUNDS, FIXED } from "./ask-terms.js";
import { ANY, FLAG, LIMIT, NAME, shape, TEXT } from "./fields.js";
import type { Cards } from "./hold-card.js";
import { aboutTool, operation } from "./operation.js";

/** The person's decisions at the Gate. */
export const gateOperations = ({ gate, host, services }: Pick<Core, "gate" | "host" | "services">, cards: Cards) => ({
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
  /** The request rule or standing ask that approving with `always` would add. */
  "gate.rule": operation({
    input: shape({ id: NAME }, { edit: ANY, ...FIXED, ...BOUNDS }),
    presence: "reads",
    run: async ({ id, edit, ...terms }) => ({ rule: await alwaysFor({ gate, host }, id, edit, terms) }),
  }),
  /** Answers as a call does. `edit` replaces the content. `always` also adds what `gate.rule` gives, once the hold is approved. */
  "gate.approve": operation({
    input: shape({ id: NAME }, { edit: ANY, always: FLAG, ...FIXED, ...BOUNDS }),
    async run({ id, edit, always, ...terms }, { entrance }): Promise<Answer & { rule?: Ask }> {
      if (Object.keys(terms).length > 0 && !always)
        throw new VyreError("bad_input", "a daily count or a bound needs always");
      if (!always) return host.approve(id, { edit, by: entrance });
      // The rule comes first, so that the waiting tool's next such request is covered.
      const rule = gate.asks.add(await alwaysFor({ gate, host }, id, edit, terms));
      const answer = await host.approve(id, { edit, by: entrance });
      if (gate.holds.get(id).state !== "approved") {
        gate.asks.revoke(rule.id);
        return answer;
      }
      services.audit.record({ action: "asks.add", caller: entrance, outcome: "ok", hold: id, ...aboutTool(rule) });
      return { ...answer, rule };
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
    subject: (_id, { hold }) => ({ module: hold.module, tool: hold.via, hold: hold.id }),
  }),
});
