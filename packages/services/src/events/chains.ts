import { LIMITS } from "@vyre/contract";
import type { Sql } from "../base/tables.js";

/** An event's place in a chain, in which each event caused the next. */
interface Link {
  /** How many events in a row led to it. */
  depth: number;
  cause: number | null;
  /** Once a type has led back to itself, the event where that began. All that follows is part of the same loop. */
  loop: number | null;
  /** How many events its loop had, with this one. */
  turn: number | null;
}

const FIRST: Link = { depth: 0, cause: null, loop: null, turn: null };

const ANCESTOR_OF_TYPE = `
  WITH RECURSIVE line AS (
    SELECT id, type, cause FROM events WHERE id = ?
    UNION ALL SELECT events.id, events.type, events.cause FROM events JOIN line ON events.id = line.cause
    LIMIT ${LIMITS.eventDepth})
  SELECT id FROM line WHERE type = ?`;

const linkOf = (sql: Sql, id: number) => sql("SELECT depth, cause, loop, turn FROM events WHERE id = ?").get<Link>(id);

const sizeOf = (sql: Sql, loop: number): number =>
  sql("SELECT turn FROM events WHERE loop = ? ORDER BY id DESC LIMIT 1").get<{ turn: number }>(loop)?.turn ?? 0;

/** The place of a new event of this type. One whose cause is no longer in the log begins a chain. */
export function nextLink(sql: Sql, type: string, cause: number | undefined): Link {
  const before = cause && linkOf(sql, cause);
  if (!before) return FIRST;
  const loop = before.loop ?? sql(ANCESTOR_OF_TYPE).get<{ id: number }>(cause, type)?.id ?? null;
  return { depth: before.depth + 1, cause, loop, turn: loop && sizeOf(sql, loop) + 1 };
}

/** Depth alone would let a loop that doubles at each step run for days. Width alone would cut a long, plain stream. */
export function whyCut(sql: Sql, id: number): string | undefined {
  const { depth, loop } = linkOf(sql, id) ?? FIRST;
  if (depth >= LIMITS.eventDepth)
    return `it is past the limit of ${LIMITS.eventDepth} events that each caused the next`;
  return loop && sizeOf(sql, loop) > LIMITS.loopEvents
    ? `the loop that began with event ${loop} is past the limit of ${LIMITS.loopEvents} events`
    : undefined;
}
