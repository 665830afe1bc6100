import type { Core } from "../core.js";
import { ANY, FLAG, LIMIT, NAME, shape, TEXT } from "./fields.js";
import type { Cards } from "./hold-card.js";
import { operation } from "./operation.js";

/** The person's decisions at the Gate. */
export const gateOperations = ({ gate, host }: Pick<Core, "gate" | "host">, cards: Cards) => ({
  /** What waits, newest first, or with `all` every hold. `unknown` lists the outcomes that nobody has dismissed. */
  "gate.list": operation({
    input: shape({}, { all: FLAG, before: NAME, limit: LIMIT }),
    presence: "reads",
    run({ all, ...page }) {
      const { holds, next } = gate.holds.list({ state: all ? "all" : "held", ...page });
      return {
        holds: holds.map((hold) => cards.viewOf(hold)),
        next,
        unknown: gate.holds.unknown().map((hold) => cards.viewOf(hold)),
      };
    },
  }),
  "gate.show": operation({
    input: shape({ id: NAME }),
    presence: "reads",
    run: ({ id }) => ({ hold: cards.viewOf(gate.holds.get(id)) }),
  }),
  /** Answers `{ data }` or `{ error }`, as a call does. `edit` replaces the content. */
  "gate.approve": operation({
    input: shape({ id: NAME }, { edit: ANY }),
    run: ({ id, edit }, { entrance }) => host.approve(id, { edit, by: entrance }),
  }),
  "gate.reject": operation({
    input: shape({ id: NAME }, { reason: TEXT }),
    presence: "harmless",
    run: ({ id, reason }, { entrance }) => ({
      hold: cards.viewOf(host.reject(id, { reason, by: entrance })),
    }),
  }),
  /** Takes an `unknown` outcome off the list. It needs presence, since it hides a warning that is for the person. */
  "gate.dismiss": operation({
    input: shape({ id: NAME }),
    run: ({ id }) => ({ hold: cards.viewOf(gate.holds.dismiss(id)) }),
  }),
});
