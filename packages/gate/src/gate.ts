import type { Database } from "@vyre/contract";
import { migrate } from "@vyre/store";
import { type Asks, createAsks } from "./asks/asks.js";
import { createRefusals, type Refusals } from "./asks/refusals.js";
import type { Ask, Call, Cover, Sending } from "./asks/types.js";
import { announce, type ChangeListener, type GateChange } from "./changes.js";
import { findCover } from "./cover.js";
import { rejectForModule } from "./holds/decide.js";
import { expire } from "./holds/expire.js";
import { createHolds, type Holds } from "./holds/holds.js";
import { settleInterrupted } from "./holds/outcome.js";
import { createLedger } from "./ledger.js";
import { afterRestore, lastIds } from "./restore.js";
import { record, type Said } from "./said/said.js";
import { STEPS } from "./schema.js";

/** What `createGate` takes. */
export interface GateOptions {
  /** Open it with full durability. One Gate owns a database at a time. */
  db: Database;
  /** @defaultValue `Date.now` */
  now?: () => number;
}

/** Decides and remembers; it runs and sends nothing. Every member is synchronous and throws `VyreError`. */
export interface Gate {
  readonly holds: Holds;
  readonly asks: Asks;
  readonly refusals: Refusals;
  /** What would let this call or request through, if anything. It spends nothing. */
  covers(call: Call | Sending): Cover | undefined;
  /** Finds what covers the call and spends it, in one write. Run the call only if this answers. */
  spend(call: Call | Sending): Cover | undefined;
  /**
   * Records the person's own words for 15 minutes. One agent call that matches them is covered.
   * With `hook`, they never clear an outward tool, and show on the holds that follow.
   * With `shownOnly` too, they clear nothing at all.
   */
  said(words: string, options?: { hook?: boolean; shownOnly?: boolean }): Said;
  /**
   * For a database restored from a copy, where anything may have been used since: rejects every pending hold, and drops
   * every ask and all words. Pass the `lastIds()` of the Gate that it replaces, so no id that an agent was given is used again.
   */
  afterRestore(...lastIds: string[]): { holds: string[]; asks: Ask[] };
  /** The newest id of a hold and of an act. */
  lastIds(): string[];
  /** Rejects a module's pending holds, and drops the asks and refusals of its tools. Answers the ids. */
  removeModule(module: string): { holds: string[]; asks: string[] };
  /** Calls the listener after each change is stored. Returns its undo. */
  onChange(listener: (change: GateChange) => unknown): () => void;
}

/**
 * Opens the Gate on a database. A hold that was `running` when the last owner stopped becomes `unknown`, unless
 * its record shows that nothing was sent.
 *
 * @throws `newer_format` when a newer version wrote the tables.
 * @example
 * const gate = createGate({ db: openDatabase("state.db") });
 * const { id } = gate.holds.add({
 *   kind: "pay", via: "bakery.flour", content: { kg: 25 }, module: "bakery", caller: "mcp:agent:kit", who: "agent",
 * });
 * const { content } = gate.holds.claim(id);
 * gate.holds.settle(id, "done", { data: await orderFlour(content) });
 */
export function createGate({ db, now = Date.now }: GateOptions): Gate {
  migrate(db, STEPS, { owner: "gate" });
  const listeners = new Set<ChangeListener>();
  const ledger = createLedger(db, now, (change) => announce(listeners, change));
  settleInterrupted(ledger);
  const holds = createHolds(ledger);
  const asks = createAsks(ledger);
  const refusals = createRefusals(ledger, asks);

  return {
    holds,
    asks,
    refusals,
    covers: (call) => findCover(ledger, call)?.cover,
    spend: (call) =>
      ledger.write(() => {
        const found = findCover(ledger, call);
        found?.spend();
        return found?.cover;
      }),
    said: (words, options) => record(ledger, words, Boolean(options?.hook), options?.shownOnly),
    afterRestore: (...last) => afterRestore(ledger, asks, last),
    lastIds: () => lastIds(ledger),
    removeModule: (module) =>
      ledger.write(() => {
        const owned = ({ tool }: { tool: string }) => `${tool}.`.startsWith(`${module}.`);
        expire(ledger);
        for (const { id } of refusals.list().filter(owned)) refusals.dismiss(id);
        const revoked = asks.list().filter(owned);
        return { holds: rejectForModule(ledger, module), asks: revoked.map(({ id }) => asks.revoke(id).id) };
      }),
    onChange(listener) {
      const own: ChangeListener = (change) => listener(change);
      listeners.add(own);
      return () => void listeners.delete(own);
    },
  };
}
