import { ANY, FLAG, LIMIT, NAME, shape, TEXT } from "./fields.js";
import { viewOf } from "./hold-card.js";
import { operation } from "./operation.js";

export const gate = {
  /** What waits, newest first, or with `all` every hold. `unknown` lists the outcomes that nobody has dismissed. */
  "gate.list": operation({
    input: shape({}, { all: FLAG, before: NAME, limit: LIMIT }),
    presence: "reads",
    run(parts, { all, ...page }) {
      const { holds, next } = parts.gate.holds.list({ state: all ? "all" : "held", ...page });
      return {
        holds: holds.map((hold) => viewOf(parts, hold)),
        next,
        unknown: parts.gate.holds.unknown().map((hold) => viewOf(parts, hold)),
      };
    },
  }),
  "gate.show": operation({
    input: shape({ id: NAME }),
    presence: "reads",
    run: (parts, { id }) => ({ hold: viewOf(parts, parts.gate.holds.get(id)) }),
  }),
  /** Answers `{ data }` or `{ error }`, as a call does. `edit` replaces the content. */
  "gate.approve": operation({
    input: shape({ id: NAME }, { edit: ANY }),
    run: ({ host }, { id, edit }, { entrance }) => host.approve(id, { edit, by: entrance }),
  }),
  "gate.reject": operation({
    input: shape({ id: NAME }, { reason: TEXT }),
    presence: "harmless",
    run: (parts, { id, reason }, { entrance }) => ({
      hold: viewOf(parts, parts.host.reject(id, { reason, by: entrance })),
    }),
  }),
  /** Takes an `unknown` outcome off the list. It needs presence, since it hides a warning that is for the person. */
  "gate.dismiss": operation({
    input: shape({ id: NAME }),
    run: (parts, { id }) => ({ hold: viewOf(parts, parts.gate.holds.dismiss(id)) }),
  }),
};
