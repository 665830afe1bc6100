import { VyreError } from "@vyre/contract";
import { asCaller } from "./call.js";
import { defineDoor, TEXT, undeclared } from "./door.js";

const WORDS = { type: "string", maxLength: 2000 } as const;

/** The module's `kind`, `to` and `why` decide nothing: the hold is the tool's own, with its real input. */
export const gateRequest = defineDoor({
  args: {
    type: "object",
    required: ["req"],
    properties: {
      req: {
        type: "object",
        required: ["via", "content"],
        properties: { via: TEXT, content: {}, to: WORDS, why: WORDS },
      },
    },
  },
  admit(visit, { req: { via, content, to, why } }) {
    const { core, source, run: within } = visit;
    if (!source.manifest.needs?.tools?.includes("gate.request"))
      throw undeclared("gate.request", "gate.request", "needs.tools");

    return async () => {
      const answer = await core.invoke({
        tool: via,
        input: content,
        caller: asCaller(visit),
        within,
        proposal: { to, why },
      });
      if (answer.error) throw new VyreError(answer.error.code, answer.error.message);
      return answer.held ? { held: answer.held } : { sent: answer.data };
    };
  },
});
