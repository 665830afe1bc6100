import type { Database, Row } from "@vyre/contract";
import type { Connection } from "./connection.js";

/** The connection behind each database that `openDatabase` gave. */
export const connections = new WeakMap<Database, Connection>();

const MOST_KEPT = 1_000;

/**
 * The rows of a query that is asked far more often than its database changes. They come from memory until the next
 * statement that is not a `SELECT`, so the query must depend on the tables alone, and the rows must not be changed.
 *
 * @example
 * const [price] = steadyRows(db, "SELECT cents FROM prices WHERE loaf = ?", "rye");
 */
export function steadyRows<R = Row>(db: Database, sql: string, ...values: string[]): readonly Readonly<R>[] {
  const kept = connections.get(db)?.steady;
  const key = JSON.stringify(values) + sql;
  const known = kept?.get(key);
  if (known) return known as R[];
  const rows = db.prepare(sql).all<R>(...values);
  if (kept?.size === MOST_KEPT) kept.clear();
  kept?.set(key, rows);
  return rows;
}
