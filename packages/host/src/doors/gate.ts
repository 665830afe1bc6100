import { VyreError } from "@vyre/contract";
import { metaFor } from "../caller.js";
import { outcomeOf } from "../routing/audit.js";
import { enterCovered } from "../routing/carry-out.js";
import { askedBy, holdCall } from "../routing/hold.js";
import { checkInput } from "../routing/reach.js";
import { admit, gateCall } from "../routing/router.js";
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
      const tool = core.tool(via);
      if (!tool.info.outward) {
        throw new VyreError("bad_input", `${via} is not an outward tool, so there is nothing to approve. Use ctx.call`);
      }
      const input = admit(core, content);
      checkInput(tool, input);
      const caller = asCaller(visit);
      const call = gateCall(tool, input, caller);
      const enter = core.gate.covers(call) && (await tool.ready(caller));
      const cover = enter && core.gate.spend(call);
      if (!enter || !cover) {
        return holdCall(core, tool, input, { ...askedBy(caller, within), proposedBy: caller.name, words: { to, why } });
      }

      const meta = { ...metaFor(caller, true), gate: "asked" } as const;
      const run = {
        origin: within?.origin ?? meta.caller,
        depth: (within?.depth ?? 0) + 1,
        scope: within?.scope ?? {},
      };
      const result = await enterCovered(core, { tool, enter, input, meta, run }, caller, cover);
      core.services.audit.record({
        action: "call",
        caller: meta.caller,
        tool: via,
        module: tool.info.module,
        ...outcomeOf(result),
      });
      if (result.error) throw new VyreError(result.error.code, result.error.message);
      return { sent: result.data };
    };
  },
});
