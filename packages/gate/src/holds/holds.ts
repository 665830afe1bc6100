import type { Outcome, Result } from "@vyre/contract";
import type { Ledger } from "../ledger.js";
import { claim, reject } from "./decide.js";
import { expire } from "./expire.js";
import { answered, dismiss, ledTo, recordSent, saveOutcomes, settle } from "./outcome.js";
import { begin, propose, unknownTwin, waitingFor } from "./propose.js";
import { body, existing, fate, list, pending, undismissed } from "./read.js";
import type { Clearance, Fate, Hold, HoldPage, HoldQuery, Proposal, Write } from "./types.js";

/** Acts that wait for the person: `add`, then `claim` and `settle`, or `reject`. An unknown id is `not_found`. */
export interface Holds {
  /**
   * Stores a hold. The same caller repeating a call that is pending or running gets the same hold.
   * @throws `declined` within ten minutes of its rejection, unless the person is the caller. `limit` past 200 pending
   * holds for the caller, or 128 MB of them for the module.
   */
  add(proposal: Proposal): Hold;
  /** Records an act that needs no card as `running`, and answers its id, such as `act-1`. Then `settle` it. */
  begin(proposal: Proposal, clearance: Clearance): string;
  /** The id of the same act, by any caller, whose outcome is `unknown` and not dismissed. No ask should cover a repeat. */
  unknownTwin(proposal: Proposal): string | undefined;
  /** The body of a request that still waits. Read it before `claim`. */
  body(id: string): Uint8Array | undefined;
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
  claim(id: string, content?: unknown, clearance?: Clearance): Hold;
  /** @throws `not_found`, saying so, when it was already decided. */
  reject(id: string, reason?: string): Hold;
  /** Records a running hold's writes so far, before the last of them is sent. Send it only on `true`. */
  recordSent(id: string, ...writes: Write[]): boolean;
  /** Notes that a held request has its answer while its tool runs on. The same request is now a new hold. */
  answered(id: string): void;
  /** Notes that a write of this run was held, as `other`, and what became of those before it. */
  ledTo(id: string, other: string, sent?: Write[]): void;
  /**
   * Records what came of a claimed hold, with the fate of its writes. The first outcome stays.
   * If the disk refuses it, this throws, but the hold reads so from now on and is stored once there is room.
   */
  settle(id: string, outcome: Exclude<Outcome, "running">, result: Result, sent?: Write[]): Hold;
  /** What `caller` may know of a hold. @throws `not_found` unless it is the hold's caller or origin. */
  fate(id: string, caller: string): Fate;
  /** The `unknown` outcomes that the person has not dismissed, newest first. */
  unknown(): Hold[];
  /** The holds that the person approved, that failed, and that they have not dismissed, newest first. */
  failed(): Hold[];
  /** Takes a hold off the `unknown` or `failed` list. Its outcome stays. */
  dismiss(id: string): Hold;
}

export function createHolds(ledger: Ledger): Holds {
  function current(): Ledger {
    saveOutcomes(ledger);
    expire(ledger);
    return ledger;
  }
  return {
    add: (proposal) => propose(current(), proposal),
    begin: (proposal, clearance) => begin(current(), proposal, clearance),
    unknownTwin: (proposal) => unknownTwin(current(), proposal),
    body: (id) => body(ledger, id),
    waitingFor: (proposal) => waitingFor(current(), proposal),
    get: (id) => existing(current(), id),
    pending: (id) => pending(current(), id),
    list: (query) => list(current(), query),
    claim: (id, content, clearance) => claim(current(), id, content, clearance),
    reject: (id, reason) => reject(current(), id, reason),
    recordSent: (id, ...writes) => recordSent(ledger, id, writes),
    answered: (id) => answered(ledger, id),
    ledTo: (id, other, sent) => ledTo(ledger, id, other, sent),
    settle: (id, outcome, result, sent) => settle(ledger, id, outcome, result, sent),
    fate: (id, caller) => fate(current(), id, caller),
    unknown: () => undismissed(current(), "unknown"),
    failed: () => undismissed(current(), "failed"),
    dismiss: (id) => dismiss(current(), id),
  };
}
