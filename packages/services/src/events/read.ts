import { LIMITS, type VyreEvent } from "@vyre/contract";
import type { Sql } from "../base/tables.js";
import { nounOf } from "./patterns.js";
import { type EventRow, toEvent } from "./table.js";

/** About what an event weighs apart from its payload. */
const ENVELOPE_BYTES = 256;

export function latestId(sql: Sql): number {
  return sql("SELECT max(id) AS id FROM events").get<{ id: number | null }>()?.id ?? 0;
}

/** One seek in the index that fits the pattern, so a rare type costs no more than a common one. */
function idsOf(sql: Sql, pattern: string, after: number, limit: number, project?: string): number[] {
  const equal: Record<string, string> = project === undefined ? {} : { project };
  if (pattern.endsWith(".*")) equal.noun = nounOf(pattern);
  else if (pattern !== "*") equal.type = pattern;
  const columns = Object.keys(equal);
  const index = columns.length > 0 ? `INDEXED BY events_${columns.join("_")}` : "";
  const where = [...columns.map((column) => `${column} = ?`), "id > ?"].join(" AND ");
  // With a bare `LIMIT ?`, SQLite compiles the statement again at every use.
  return sql(`SELECT id FROM events ${index} WHERE ${where} ORDER BY id LIMIT +?`)
    .all<{ id: number }>(...Object.values(equal), after, limit)
    .map((row) => row.id);
}

/** The ids of the first events after `after` that any pattern covers. */
export function findIds(sql: Sql, patterns: readonly string[], after: number, limit: number, project?: string) {
  const ids = new Set(patterns.flatMap((pattern) => idsOf(sql, pattern, after, limit, project)));
  return [...ids].sort((a, b) => a - b).slice(0, limit);
}

/** Loads events in order, stopping before the page would be too large to send to a module. */
export function loadEvents(sql: Sql, ids: readonly number[]): VyreEvent[] {
  const events: VyreEvent[] = [];
  let bytes = 0;
  for (const id of ids) {
    const row = sql("SELECT * FROM events WHERE id = ?").get<EventRow>(id) as EventRow;
    bytes += Buffer.byteLength(row.payload) + ENVELOPE_BYTES;
    if (bytes > LIMITS.bodyBytes) break;
    events.push(toEvent(row));
  }
  return events;
}
