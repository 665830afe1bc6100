import * as Type from "typebox";
import type { Core } from "../core.js";
import { ANY, NAME, NOTHING, shape } from "../operations/fields.js";
import { harmless, operation, reading } from "../operations/operation.js";
import type { ActView } from "./act-view.js";
import type { Parked, Presence } from "./presence.js";

const ID = shape({ id: NAME });
const LABEL = Type.String({ minLength: 1, maxLength: 60 });

/** Passkeys, and the acts that wait for one. */
export const presenceOperations = (
  { services }: Pick<Core, "services">,
  presence: Presence,
  viewOf: (act: Parked) => ActView,
) => ({
  "passkey.list": reading(NOTHING, () => ({ passkeys: presence.passkeys.list() })),
  /** What a browser needs to make a passkey. */
  "passkey.begin": harmless(NOTHING, () => presence.beginEnrolment()),
  /** The first comes with a recovery code. Any later one needs a passkey that is already there. */
  "passkey.add": operation({
    input: shape({ name: LABEL, challenge: NAME, answer: ANY }),
    run: ({ name, challenge, answer }, { origin }) => presence.enrol(name, challenge, answer, origin),
  }),
  "passkey.remove": operation({
    input: ID,
    run: ({ id }) => ({ removed: presence.passkeys.remove(id) }),
  }),
  /** Removes every passkey. The code is its own proof. */
  "passkey.recover": harmless(shape({ code: NAME }), ({ code }, { entrance }) => {
    let outcome = "error";
    try {
      const removed = presence.passkeys.recover(code);
      outcome = "ok";
      return { removed };
    } finally {
      services.audit.record({ action: "passkey.recover", caller: entrance, outcome });
    }
  }),
  /** A parked act as the person must see it, with no secret in it. */
  "presence.show": reading(ID, ({ id }) => ({ act: viewOf(presence.parked(id)) })),
  "presence.challenge": harmless(ID, ({ id }) => presence.challenge(id)),
  /** Answers what the parked operation answers. */
  "presence.confirm": harmless(shape({ id: NAME, assertion: ANY }), ({ id, assertion }, visit) =>
    presence.confirm(id, assertion, visit),
  ),
  "presence.cancel": harmless(ID, ({ id }) => {
    presence.cancel(id);
    return { cancelled: id };
  }),
});
