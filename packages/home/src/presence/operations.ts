import { ANY, type Field, NAME, NOTHING, shape } from "../operations/fields.js";
import { operation } from "../operations/operation.js";
import { viewOfAct } from "./act-view.js";

const ID = shape({ id: NAME });
const LABEL: Field<string> = { type: "string", minLength: 1, maxLength: 60 };

export const presence = {
  "passkey.list": operation({
    input: NOTHING,
    presence: "reads",
    run: ({ presence }) => ({ passkeys: presence.passkeys.list() }),
  }),
  /** What a browser needs to make a passkey. */
  "passkey.begin": operation({
    input: NOTHING,
    presence: "harmless",
    run: ({ presence }) => presence.beginEnrolment(),
  }),
  /** The first comes with a recovery code. Any later one needs a passkey that is already there. */
  "passkey.add": operation({
    input: shape({ name: LABEL, challenge: NAME, answer: ANY }),
    run: ({ presence }, { name, challenge, answer }) => presence.enrol(name, challenge, answer),
  }),
  "passkey.remove": operation({
    input: ID,
    run: ({ presence }, { id }) => ({ removed: presence.passkeys.remove(id) }),
  }),
  /** Removes every passkey. The code is its own proof. */
  "passkey.recover": operation({
    input: shape({ code: NAME }),
    presence: "harmless",
    run({ presence, services }, { code }, { entrance }) {
      let outcome = "error";
      try {
        const removed = presence.passkeys.recover(code);
        outcome = "ok";
        return { removed };
      } finally {
        services.audit.record({ action: "passkey.recover", caller: entrance, outcome });
      }
    },
  }),
  /** A parked act as the person must see it, with no secret in it. */
  "presence.show": operation({
    input: ID,
    presence: "reads",
    run: (parts, { id }) => ({ act: viewOfAct(parts, parts.presence.parked(id)) }),
  }),
  "presence.challenge": operation({
    input: ID,
    presence: "harmless",
    run: ({ presence }, { id }) => presence.challenge(id),
  }),
  /** Answers what the parked operation answers. */
  "presence.confirm": operation({
    input: shape({ id: NAME, assertion: ANY }),
    presence: "harmless",
    run: ({ presence }, { id, assertion }, { signal }) => presence.confirm(id, assertion, signal),
  }),
  "presence.cancel": operation({
    input: ID,
    presence: "harmless",
    run({ presence }, { id }) {
      presence.cancel(id);
      return { cancelled: id };
    },
  }),
};
