import { type Answer, isRecord, type Outcome, type Result, toFailure, VyreError } from "@vyre/contract";
import { accountOf, type Clearance, type Hold, type Proposal, type Write } from "@vyre/gate";
import type { Core } from "../core.js";
import { auditHold } from "../routing/audit.js";
import type { Tally } from "../run.js";
import type { Outgoing } from "./outgoing.js";
import { HeldWrite } from "./waiters.js";

type Books = Pick<Core, "gate" | "services" | "observer" | "doubts">;

/** A tally, and those of the calls that it is part of. */
export const chainOf = (tally: Tally | undefined): Tally[] => (tally ? [tally, ...chainOf(tally.within)] : []);

/** Opens the record of a cleared act: the hold that waits for it, with `act.content` as any edit, or else a new `act-N`. */
export function openRecord(core: Books, act: Proposal, clearance: Clearance, hold: Hold | undefined): string {
  const { holds } = core.gate;
  const id = hold ? holds.claim(hold.id, act.content, clearance).id : holds.begin(act, clearance);
  auditHold(core, id, "approved", clearance.by);
  return id;
}

/** An approved write arrived and was redirected, and `cause` stopped the next hop. */
export class Redirected extends VyreError {
  constructor(
    readonly status: number,
    cause: unknown,
  ) {
    super(toFailure(cause).code, toFailure(cause).message, { cause });
  }
}

/** Puts a write on disk, sends it, and notes what became of it. */
export function transmit<Reply>(core: Books, tallies: Tally[], out: Outgoing<Reply>): Promise<Reply> {
  const write: Write = { ...out.record };
  const sent = sendOnRecord(core, tallies, out, write);
  core.doubts.watchWrite(out, write, tallies, sent);
  return sent;
}

async function sendOnRecord<Reply>({ gate }: Books, tallies: Tally[], out: Outgoing<Reply>, write: Write) {
  try {
    for (const [index, { id, sent }] of tallies.entries()) {
      sent.push(write);
      // A call around this one may have ended already. Its own record must still be open.
      if (id && !gate.holds.recordSent(id, ...sent) && index === 0) throw new VyreError("failed", `${id} has ended`);
    }
    const reply = await out.send();
    Object.assign(write, out.fateOf(reply), out.signal?.aborted && { unheard: true });
    return reply;
  } catch (thrown) {
    const { code, message } = toFailure(thrown);
    if (thrown instanceof Redirected) {
      Object.assign(write, { fate: "refused", status: thrown.status });
      if (thrown.cause instanceof HeldWrite) for (const { held } of tallies) held.push(thrown.cause.held);
    } else
      Object.assign(write, { fate: code === "outcome_unknown" ? "unknown" : "unsent", problem: message.slice(0, 300) });
    throw thrown;
  }
}

/** Closes a record. The act has happened by now, so a failure to store that must not cost the caller its result. */
export function closeRecord(
  core: Books,
  { id, sent, held }: Tally,
  outcome: Exclude<Outcome, "running">,
  result: Result,
): void {
  if (!id) return;
  try {
    try {
      for (const other of held) core.gate.holds.ledTo(id, other);
    } finally {
      core.gate.holds.settle(id, outcome, result, sent);
    }
  } catch (error) {
    core.observer.onError?.(error);
  }
}

/**
 * Adds the account of a call's writes, where its answer alone would mislead.
 *
 * @param wasToSend It was cleared to write, so that writing nothing is news.
 */
export function withAccount(answer: Answer, { id, sent, held }: Tally, outcome: Outcome, wasToSend = false): Answer {
  const saysHeld =
    answer.held !== undefined || (!id && isRecord(answer.data) && held.includes(String(answer.data.held)));
  const isPlain =
    sent.length === 0
      ? (held.length === 0 && !wasToSend) || (held.length === 1 && saysHeld)
      : held.length === 0 && outcome === "done" && !answer.error && !sent.some(({ unheard }) => unheard);
  return isPlain
    ? answer
    : { ...answer, account: { outcome, text: accountOf({ sent, ledTo: held, outcome, result: answer }) } };
}
