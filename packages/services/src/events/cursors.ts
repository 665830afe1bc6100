import type { VyreEvent } from "@vyre/contract";
import { checkName, checkWhole, pageSize } from "../base/input.js";
import type { Sql } from "../base/tables.js";
import { checkPatterns } from "./patterns.js";
import { findIds, latestId, loadEvents } from "./read.js";

/** A subscriber's durable place in the event log. */
export interface Cursor {
  subscriber: string;
  patterns: string[];
  /** Everything up to this event has been handled. */
  id: number;
}

/** Durable cursors: a subscriber that sleeps, or whose process restarts, reads on from where it stopped. */
export type Cursors = ReturnType<typeof createCursors>;

type CursorRow = Omit<Cursor, "patterns"> & { patterns: string };

const toCursor = (row: CursorRow): Cursor => ({ ...row, patterns: JSON.parse(row.patterns) });

/** The id of the first event that a cursor is owed. */
function firstOwed(sql: Sql, cursor: Cursor): number | undefined {
  return findIds(sql, cursor.patterns, cursor.id, 1)[0];
}

export function createCursors(sql: Sql) {
  /** Every cursor. */
  const list = () => sql("SELECT * FROM events_cursors").all<CursorRow>().map(toCursor);

  function find(subscriber: string): Cursor | undefined {
    const row = sql("SELECT * FROM events_cursors WHERE subscriber = ?").get<CursorRow>(subscriber);
    return row && toCursor(row);
  }

  return {
    list,
    /** Starts a cursor at the newest event, or changes the patterns of one that exists without losing what it is owed. */
    follow(subscriber: string, patterns: readonly string[]): void {
      const wanted = JSON.stringify(checkPatterns(patterns));
      const old = find(checkName(subscriber, "the subscriber"));
      if (old && JSON.stringify(old.patterns) === wanted) return;
      // Skip what the old patterns had no use for, so that a new pattern does not replay the distant past.
      const owed = old && firstOwed(sql, old);
      sql("INSERT OR REPLACE INTO events_cursors VALUES (?, ?, ?)").run(
        subscriber,
        wanted,
        owed ? owed - 1 : latestId(sql),
      );
    },
    /** Drops a cursor, if there is one. */
    unfollow(subscriber: string): void {
      sql("DELETE FROM events_cursors WHERE subscriber = ?").run(subscriber);
    },
    /** The matching events after the cursor, oldest first. Reading does not move it. `limit` is 200 by default. */
    pending(subscriber: string, limit?: number): VyreEvent[] {
      const cursor = find(subscriber);
      return cursor ? loadEvents(sql, findIds(sql, cursor.patterns, cursor.id, pageSize(limit, 200))) : [];
    },
    /** Moves the cursor to a handled event. It never moves back. */
    ack(subscriber: string, id: number): void {
      const handled = Math.min(checkWhole(id, "the event id"), latestId(sql));
      sql("UPDATE events_cursors SET id = ? WHERE subscriber = ? AND id < ?").run(handled, subscriber, handled);
    },
    /** The subscribers that have pending events: the ones to wake after a restart. */
    behind: (): string[] => list().flatMap((cursor) => (firstOwed(sql, cursor) ? [cursor.subscriber] : [])),
  };
}
