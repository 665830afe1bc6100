import { listOf, NAME, shape } from "../../operations/fields.js";
import { operation } from "../../operations/operation.js";

export const deck = {
  /** A link that signs one browser in. It needs no presence, since the Deck is where presence is shown. */
  "deck.link": operation({
    input: shape({}, { to: listOf(NAME) }),
    presence: "harmless",
    run: async (parts, { to }) => ({ url: await parts.deck.link(to) }),
  }),
};
