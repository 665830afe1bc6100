import type { Keep } from "./options.js";
import type { Sql } from "./tables.js";

/**
 * A migration step that tallies a table's rows and bytes for each owner, so that checking a quota is one lookup.
 * The table needs `id`, `owner` and `bytes` columns that never change. Like any step, its text must never be edited.
 */
export function quotaStep(table: string): string {
  return `
    CREATE INDEX ${table}_owner ON ${table} (owner);
    CREATE TABLE ${table}_tally (owner TEXT PRIMARY KEY, held INTEGER NOT NULL, bytes INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TRIGGER ${table}_added AFTER INSERT ON ${table} BEGIN
      INSERT INTO ${table}_tally VALUES (new.owner, 1, new.bytes)
        ON CONFLICT (owner) DO UPDATE SET held = held + 1, bytes = bytes + new.bytes;
    END;
    CREATE TRIGGER ${table}_removed AFTER DELETE ON ${table} BEGIN
      UPDATE ${table}_tally SET held = held - 1, bytes = bytes - old.bytes WHERE owner = old.owner;
      DELETE FROM ${table}_tally WHERE owner = old.owner AND held = 0;
    END`;
}

/** How many rows and bytes an owner has in a table. */
export const heldBy = (sql: Sql, table: string, owner: string): { held: number; bytes: number } =>
  sql(`SELECT held, bytes FROM ${table}_tally WHERE owner = ?`).get<{ held: number; bytes: number }>(owner) ?? {
    held: 0,
    bytes: 0,
  };

/** Drops an owner's oldest rows, and nobody else's, until it is within its quota, sparing row `spare`. Says whether it was over. */
export function trim(sql: Sql, table: string, owner: string, keep: Keep, spare: number): boolean {
  let { held, bytes } = heldBy(sql, table, owner);
  const isOver = () => held > keep.rows || bytes > keep.bytes;
  const wasOver = isOver();
  while (isOver()) {
    const oldest = sql(`SELECT id, bytes FROM ${table} WHERE owner = ? AND id != ? ORDER BY id LIMIT +?`).all<{
      id: number;
      bytes: number;
    }>(owner, spare, Math.max(held - keep.rows, bytes > keep.bytes ? 32 : 1));
    if (oldest.length === 0) break;
    let last = 0;
    for (const row of oldest) {
      if (!isOver()) break;
      last = row.id;
      held -= 1;
      bytes -= row.bytes;
    }
    sql(`DELETE FROM ${table} WHERE owner = ? AND id <= ? AND id != ?`).run(owner, last, spare);
  }
  return wasOver;
}
