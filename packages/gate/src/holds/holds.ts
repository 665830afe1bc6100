import type { Result } from "@vyre/contract";
import type { Ledger } from "../ledger.js";
import { claim, reject } from "./decide.js";
import { expire } from "./expire.js";
import { dismiss, recordSent, settle } from "./outcome.js";
import { propose, waitingFor } from "./propose.js";
import { existing, fate, list, pending, unknown } from "./read.js";
import type { Fate, Hold, HoldPage, HoldQuery, Outcome, Proposal, Write } from "./types.js";

/** Acts that wait for the person: `add`, then `claim` and `settle`, or `reject`. An unknown id is `not_found`. */
export interface Holds {
  /**
   * Stores a hold. The same caller repeating a call that is pending or running gets the same hold.
   * @throws `declined` within ten minutes of its rejection, unless the person is the caller. `limit` past 200 pending
   * holds for the caller.
   */
  add(proposal: Proposal): Hold;
  /** The hold that already waits for this act. If an ask lets the act through, claim it, or it could run twice. */
  waitingFor(proposal: Proposal): Hold | undefined;
  /** A hold in any state. */
  get(id: string): Hold;
  /** A hold that still waits. Use it to validate an edit before `claim`. @throws `not_found` once it is decided. */
  pending(id: string): Hold;
  /** One page, newest first. By default, the holds that wait. */
  list(query?: HoldQuery): HoldPage;
  /**
   * Approves a hold and marks it `running`, in one guarded write. Only the caller that this returns to may run it.
   * @param content The person's edit, already validated. It replaces the content.
   * @throws `not_found`, saying so, when it was already decided.
   */
  claim(id: string, content?: unknown): Hold;
  /** @throws `not_found`, saying so, when it was already decided. */
  reject(id: string, reason?: string): Hold;
  /**
   * Records a running hold's one write, before it is sent. Send only on `true`.
   * `clearance.use` does this for a tool's run; call it yourself for a held `vault` or `connection` write.
   */
  recordSent(id: string, write: Write): boolean;
  /** Records what came of a claimed hold. The first outcome stays: a later one changes nothing. */
  settle(id: string, outcome: Exclude<Outcome, "running">, result: Result): Hold;
  /** What `caller` may know of a hold. @throws `not_found` unless it is the hold's caller or origin. */
  fate(id: string, caller: string): Fate;
  /** The `unknown` outcomes that the person has not dismissed, newest first. */
  unknown(): Hold[];
  /** Takes a hold off the `unknown` list. Its outcome stays `unknown`. */
  dismiss(id: string): Hold;
}

export function createHolds(ledger: Ledger): Holds {
  function current(): Ledger {
    expire(ledger);
    return ledger;
  }
  return {
    add: (proposal) => propose(current(), proposal),
    waitingFor: (proposal) => waitingFor(current(), proposal),
    get: (id) => existing(current(), id),
    pending: (id) => pending(current(), id),
    list: (query) => list(current(), query),
    claim: (id, content) => claim(current(), id, content),
    reject: (id, reason) => reject(current(), id, reason),
    recordSent: (id, write) => recordSent(ledger, id, write),
    settle: (id, outcome, result) => settle(ledger, id, outcome, result),
    fate: (id, caller) => fate(current(), id, caller),
    unknown: () => unknown(ledger),
    dismiss: (id) => dismiss(ledger, id),
  };
}
