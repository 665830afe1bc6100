import { type Answer, type Failure, type Result, toFailure, VyreError } from "@vyre/contract";
import { outcomeOf } from "@vyre/gate";
import type { Core } from "../core.js";
import type { Run, Tally } from "../run.js";
import type { Outgoing } from "./outgoing.js";
import { chainOf, closeRecord, transmit, withAccount } from "./record.js";
import type { Reply, Waiter } from "./waiters.js";

// A request with a record of its own: one that the person approved as it is, or that their rule covers.

/** The code that waited is about to carry on, with the hold still open. */
function handOver({ gate, observer }: Core, id: string, waiters: Waiter[]): void {
  // An agent that called twice was given one hold, so only one of those calls takes its later steps.
  const [, ...repeats] = new Set(waiters.flatMap(({ run }) => (run && !run.answer ? run : [])));
  for (const run of repeats) run.isGivenUp = true;
  try {
    gate.holds.answered(id);
  } catch (error) {
    observer.onError?.(error);
  }
}

/** Sends it, and gives the answer to the code that waits for this hold. */
async function send<Answered>(core: Core, id: string, tally: Tally, out: Outgoing<Answered>) {
  const runs = core.waiters.of(id).flatMap(({ run }) => chainOf(run));
  const ending: { reply: Answered } | { error: Failure } = await transmit(
    core,
    [...new Set([...chainOf(tally), ...runs])],
    out,
  ).then(
    (reply) => ({ reply }),
    (thrown) => ({ error: toFailure(thrown) }),
  );
  // A client's retry may have joined while the request was on its way.
  const waiters = core.waiters.of(id);
  if (waiters.length > 0) handOver(core, id, waiters);
  for (const { end } of waiters)
    end("reply" in ending ? (ending.reply as Reply) : new VyreError(ending.error.code, ending.error.message));
  return { ending, waiters };
}

/** Sends a write that a rule covers. The code that made it has the answer, so only a hold that others may read keeps it. */
export async function sendAlone<Answered>(
  core: Core,
  id: string,
  out: Outgoing<Answered>,
  within?: Run,
): Promise<Answered> {
  const tally: Tally = { id, sent: [], held: [], within };
  const { ending } = await send(core, id, tally, out);
  const kept = (reply: Answered): Result => (id.startsWith("hold-") ? out.resultOf(reply) : { data: null });
  closeRecord(core, tally, outcomeOf(tally.sent, true), "error" in ending ? ending : kept(ending.reply));
  if ("reply" in ending) return ending.reply;
  throw new VyreError(ending.error.code, ending.error.message);
}

/**
 * Sends a held request that has been claimed. If a tool waits for it, the tool carries on, and its result is the
 * hold's. Otherwise the hold keeps the vendor's answer.
 */
export async function sendApproved<Answered>(core: Core, id: string, out: Outgoing<Answered>): Promise<Answer> {
  const tally: Tally = { id, sent: [], held: [] };
  const { ending, waiters } = await send(core, id, tally, out);
  let [result, returned]: [Result, boolean] = ["reply" in ending ? out.resultOf(ending.reply) : ending, true];

  const run = waiters.find((waiter) => waiter.run && !waiter.run.answer)?.run;
  if (run) {
    const { traffic } = run;
    const [sentBefore, heldBefore] = [run.sent.length, run.held.length];
    await traffic.until(() => run.answer !== undefined || (traffic.waitingFor.length > 0 && traffic.isStill));
    tally.sent.push(...run.sent.slice(sentBefore));
    tally.held.push(...new Set([...run.held.slice(heldBefore), ...traffic.waitingFor]));
    if (run.answer)
      [result, returned] = [
        run.answer.error ? { error: run.answer.error } : { data: run.answer.data },
        run.returned === true,
      ];
  }
  const [own] = tally.sent;
  if (own && own.via === "http.fetch" && waiters.length === 0) own.unheard = true;
  const outcome = outcomeOf(tally.sent, returned);
  closeRecord(core, tally, outcome, result);
  return withAccount(result, tally, outcome);
}
