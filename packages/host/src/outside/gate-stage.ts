import { toFailure } from "@vyre/contract";
import { fingerprint } from "@vyre/gate";
import { answerOf, isRead, type Stage } from "@vyre/outbound";
import { asCaller } from "../doors/call.js";
import { askedBy } from "../routing/hold.js";
import { type Run, refuseGivenUp } from "../run.js";
import { sendAlone } from "./alone.js";
import { clipped, type Outgoing, outgoingRequest, ROW_BYTES } from "./outgoing.js";
import { chainOf, openRecord, transmit } from "./record.js";
import type { Sender } from "./sender.js";
import { HeldWrite, refusedReply } from "./waiters.js";

/** What keeps a run's held write apart from the same write of other runs. */
function ownerOf({ id, sent, origin, tool, input }: Run, via: string): string | undefined {
  // It is the rest of an act that has begun.
  if (id && sent.length > 0) return id;
  // A hold has one result, which is that of the call that waits for it.
  return via === "http.fetch" ? fingerprint(origin, tool, input) : undefined;
}

/**
 * Decides one write. It goes if it fits the send plan of a cleared run, or else if a request rule covers it.
 *
 * @throws `HeldWrite` for any other, which now waits as the exact request, or `timeout` when its call is over its time.
 */
export async function decide<Reply>(sender: Sender, out: Outgoing<Reply>): Promise<Reply> {
  const { core, source, run } = sender;
  const { gate } = core;
  refuseGivenUp(run);

  const verdict = run?.take?.(out.write);
  if (run && verdict?.fits) {
    const reply = await transmit(core, chainOf(run), out);
    verdict.answered?.(out.answerIn(reply));
    core.observer.onWrite?.(run.tool, out.write, out.answerIn(reply));
    return reply;
  }

  const act = {
    ...askedBy(asCaller({ source, run }), run),
    ...out.held,
    codeHash: source.hash,
    waiter: run && ownerOf(run, out.held.via),
    during: run && { tool: run.tool, input: clipped(run.input, ROW_BYTES), cleared: verdict && run.id },
    differences: verdict?.fits === false ? verdict.differences : undefined,
  };
  const repeats = gate.holds.unknownTwin(act) ?? core.doubts.twinOf(act, run);
  const rule = !repeats && out.sending && gate.spend(out.sending);
  if (rule) {
    // If the same request already waits, this is that hold's one sending.
    const id = openRecord(core, act, { by: rule.id, recorded: true }, gate.holds.waitingFor(act));
    return sendAlone(core, id, out, run);
  }

  const { id } = gate.holds.add({ ...act, repeats });
  for (const tally of chainOf(run)) {
    if (!tally.held.includes(id)) tally.held.push(id);
    if (tally.id) gate.holds.ledTo(tally.id, id, tally.sent);
  }
  throw new HeldWrite(id);
}

/**
 * Lets a read pass, and has the Gate decide a write. No key is attached yet, and no turn in the queue is taken.
 * A standard `fetch` cannot answer `{ held }`, so it waits here for the person.
 */
export const gateStage =
  (sender: Sender): Stage =>
  async (request, next) => {
    if (await isRead(request)) return next(request);
    const { core, source, run, credential, isUnattended } = sender;
    const reply = await decide(sender, await outgoingRequest(sender, request, next)).catch((thrown) => {
      if (credential !== undefined || isUnattended) throw thrown;
      if (thrown instanceof HeldWrite) return core.waiters.wait(thrown.held, source.manifest.name, run, request.signal);
      const { code, message } = toFailure(thrown);
      if (code === "declined") return refusedReply(message);
      throw thrown;
    });
    return answerOf(reply.bytes, reply);
  };
