import type { Database, Statement } from "@vyre/contract";
import { transaction } from "@vyre/store";
import type { GateChange } from "./changes.js";
import type { Settlement } from "./holds/rows.js";

/** What every part of the Gate shares: its tables, its clock and its listeners. */
export interface Ledger {
  now(): number;
  sql(text: string): Statement;
  /** Outcomes that could not be stored yet, by row. */
  unsaved: Map<number, Settlement>;
  /** One transaction. It nests. */
  write<T>(work: () => T): T;
  /** Inside `write`: announces a change after the commit, and not at all after a rollback. */
  changed(change: GateChange): void;
}

export function createLedger(db: Database, now: () => number, announce: (change: GateChange) => void): Ledger {
  const queued: GateChange[] = [];
  let depth = 0;

  function commit<T>(work: () => T): T {
    const mark = queued.length;
    depth++;
    try {
      return transaction(db, work);
    } catch (error) {
      queued.length = mark;
      throw error;
    } finally {
      depth--;
    }
  }

  /** A listener's own write only joins the queue, so every listener hears changes in the order they happened. */
  function drain(): void {
    depth++;
    for (let next = queued.shift(); next; next = queued.shift()) announce(next);
    depth--;
  }

  return {
    now,
    unsaved: new Map(),
    sql: (text) => db.prepare(text),
    write(work) {
      const result = commit(work);
      if (depth === 0) drain();
      return result;
    },
    changed: (change) => void queued.push(change),
  };
}
