import type { Keep } from "../base/options.js";
import type { Sql } from "../base/tables.js";
import { type Cursors, firstOwed } from "./cursors.js";

/** One pass after this many events. */
export const PRUNE_EVERY = 256;
/** A pass looks at more rows than arrive between passes, so it always catches up. */
const WINDOW = 4 * PRUNE_EVERY;

/** Drops old events. One that a cursor is still owed stays until the log is twice its size. */
export function prune(sql: Sql, cursors: Cursors, keep: Keep, newest: { id: number; total: number }): void {
  const lastBeyond = (times: number): number =>
    sql(
      `SELECT max(id) AS id FROM (SELECT id, total FROM events WHERE id < ? ORDER BY id LIMIT ${WINDOW})
       WHERE id <= ? OR total <= ?`,
    ).get<{ id: number | null }>(newest.id, newest.id - times * keep.rows, newest.total - times * keep.bytes)?.id ?? 0;

  let last = lastBeyond(1);
  if (last === 0) return;
  for (const cursor of cursors.list()) {
    if (cursor.id < last) last = Math.min(last, (firstOwed(sql, cursor) ?? Infinity) - 1);
  }
  sql("DELETE FROM events WHERE id <= ?").run(Math.max(last, lastBeyond(2)));
}
