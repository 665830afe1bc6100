import { type Held, toFailure } from "@vyre/contract";
import { isWrite } from "@vyre/egress";
import { askedBy } from "../routing/hold.js";
import { asCaller } from "./call.js";
import { defineDoor, TEXT, type Visit } from "./door.js";
import { checkProvider, connectionWrite, declaredItem, type OutsideWrite, vaultWrite } from "./writes.js";

/** The one write of a cleared run goes out. Any other waits at the Gate. */
function sendOrHold<Answer>(visit: Visit, write: OutsideWrite<Answer>): Promise<Answer> | Held {
  const { core, source, run } = visit;
  const module = source.manifest.name;
  if (run && core.gate.clearance.use(run.clearance, module, write)) {
    const sending = write.send();
    run.write = sending.then(
      (answer) => write.ending(answer).unknown,
      (thrown) => toFailure(thrown).code === "outcome_unknown",
    );
    return sending;
  }
  const { kind, via, content, uses } = write;
  const asker = askedBy(asCaller(visit), run);
  return { held: core.gate.holds.add({ ...asker, ...uses, kind, via, content, module, codeHash: source.hash }).id };
}

export const vaultRequest = defineDoor({
  args: { type: "object", required: ["id"], properties: { id: TEXT, req: {} } },
  admit(visit, { id, req }) {
    declaredItem(visit.source, id);
    return () => {
      const request = vaultWrite(visit.core, visit.source, id, req);
      return isWrite(request.method ?? "") ? sendOrHold(visit, request) : request.send();
    };
  },
});

export const connectionsCall = defineDoor({
  args: { type: "object", required: ["provider", "tool"], properties: { provider: TEXT, tool: TEXT, input: {} } },
  admit(visit, { provider, tool, input }) {
    checkProvider(visit.source, provider);
    return async () => {
      try {
        const request = connectionWrite(visit.core, visit.source, provider, { tool, input });
        return await ((await request.isRead(tool)) ? request.send() : sendOrHold(visit, request));
      } catch (thrown) {
        return { error: visit.core.vault.scrub(toFailure(thrown)) };
      }
    };
  },
});
