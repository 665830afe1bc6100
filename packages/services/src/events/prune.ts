import { coversEvent } from "@vyre/contract";
import type { Keep } from "../base/options.js";
import { heldBy } from "../base/quota.js";
import type { Sql } from "../base/tables.js";
import type { Cursors } from "./cursors.js";

/** One pass after this many of an owner's events. */
const PRUNE_EVERY = 256;
/** A pass looks at more rows than arrive between passes, so it always catches up. */
const WINDOW = 4 * PRUNE_EVERY;

/**
 * Drops an owner's oldest events, and nobody else's. One that a cursor is still owed stays until the owner has twice
 * its quota. If any went, it answers the subscribers that will now never hear one.
 */
export function prune(sql: Sql, cursors: Cursors, owner: string, keep: Keep, newest: number): string[] | undefined {
  let { held, bytes } = heldBy(sql, "events", owner);
  const isOver = (times: number): boolean => held > times * keep.rows || bytes > times * keep.bytes;
  if (held % PRUNE_EVERY !== 0 || !isOver(1)) return undefined;

  const oldest = sql(`SELECT id, type, bytes FROM events WHERE owner = ? AND id < ? ORDER BY id LIMIT ${WINDOW}`);
  const [following, deprived] = [cursors.list(), new Set<string>()];
  let last = 0;
  for (const row of oldest.all<{ id: number; type: string; bytes: number }>(owner, newest)) {
    const owed = following.filter(
      ({ id, patterns }) => id < row.id && patterns.some((each) => coversEvent(each, row.type)),
    );
    if (!isOver(owed.length > 0 ? 2 : 1)) break;
    for (const { subscriber } of owed) deprived.add(subscriber);
    [last, held, bytes] = [row.id, held - 1, bytes - row.bytes];
  }
  return sql("DELETE FROM events WHERE owner = ? AND id <= ?").run(owner, last).changes ? [...deprived] : undefined;
}
