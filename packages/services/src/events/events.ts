import { boundedJson, LIMITS, type VyreEvent } from "@vyre/contract";
import { badInput, checkName, checkRecord, checkWhole, optionalName, pageSize } from "../base/input.js";
import { createListeners } from "../base/listeners.js";
import { type Keep, MB, type ServiceOptions } from "../base/options.js";
import { openTables } from "../base/tables.js";
import { type Cursors, createCursors } from "./cursors.js";
import { checkPattern, checkPatterns, checkType, narrow, nounOf } from "./patterns.js";
import { PRUNE_EVERY, prune } from "./prune.js";
import { findIds, latestId, loadEvents } from "./read.js";
import { type EventRow, STEPS, toEvent } from "./table.js";

/** Which events to read. Every part that is given must hold. */
export interface EventFilter {
  /** What the reader may see: types, `noun.*` or `*`. An empty list sees nothing. @defaultValue `["*"]` */
  patterns?: readonly string[];
  /** One type or pattern, within `patterns`. */
  type?: string;
  project?: string;
  /** @defaultValue 200 */
  limit?: number;
}

/** The event log. */
export interface EventsService {
  /** Stores an event. The payload is an object of at most 64 KB as JSON. */
  emit(source: string, type: string, payload?: object, scope?: { project?: string; thread?: string }): VyreEvent;
  /** The events after `id`, oldest first. A page also ends at 4 MB, so read on until one is empty. */
  since(id: number, filter?: EventFilter): VyreEvent[];
  /** The id of the newest event, or 0. */
  latestId(): number;
  /** Calls the listener with each new event, in order, in a microtask after `emit`. Returns its undo. */
  subscribe(listener: (event: VyreEvent) => unknown): () => void;
  readonly cursors: Cursors;
  /** Drops every listener. */
  close(): void;
}

/** Where another service announces what it did. */
export type Announcer = Pick<EventsService, "emit">;

/** The options of {@link createEvents}. */
export interface EventsOptions extends ServiceOptions {
  /** For the whole log. @defaultValue a million events and 256 MB of payloads */
  keep?: Partial<Keep>;
}

function payloadJson(payload: unknown): string {
  const json = boundedJson(payload ?? {}, "the event's payload", LIMITS.eventBytes);
  if (!json.startsWith("{")) throw badInput("the event's payload must be an object, such as { id: 7 }");
  return json;
}

/** Opens the event log. */
export function createEvents({ db, now = Date.now, onError, keep }: EventsOptions): EventsService {
  const sql = openTables(db, "events", STEPS);
  const cursors = createCursors(sql);
  const listeners = createListeners<VyreEvent>(onError);
  const kept = { rows: 1_000_000, bytes: 256 * MB, ...keep };

  return {
    cursors,
    subscribe: listeners.add,
    close: listeners.clear,
    latestId: () => latestId(sql),
    emit(source, type, payload, scope) {
      const { project, thread } = checkRecord(scope ?? {}, "the event's scope");
      const newest = sql("SELECT id, total FROM events ORDER BY id DESC LIMIT 1").get<{ id: number; total: number }>();
      const row: EventRow = {
        id: (newest?.id ?? 0) + 1,
        type: checkType(type),
        source: checkName(source, "the event's source"),
        at: now(),
        project: optionalName(project, "project") ?? null,
        thread: optionalName(thread, "thread") ?? null,
        payload: payloadJson(payload),
      };
      if (newest && newest.id % PRUNE_EVERY === 0) prune(sql, cursors, kept, newest);
      const total = (newest?.total ?? 0) + Buffer.byteLength(row.payload);
      const values = [row.id, type, nounOf(type), source, row.at, row.project, row.thread, total, row.payload];
      sql("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)").run(...values);

      // An event that its transaction rolls back never happened, so nobody hears of it.
      const isCertain = !db.isTransaction;
      const isStored = () =>
        sql("SELECT 1 FROM events WHERE id = ? AND type = ? AND payload = ?").get(row.id, type, row.payload);
      listeners.tell(() => (isCertain || isStored() ? toEvent(row) : undefined));
      return toEvent(row);
    },
    since(id, filter) {
      const { patterns = ["*"], type, project, limit } = checkRecord(filter ?? {}, "the filter");
      const wanted = narrow(checkPatterns(patterns), checkPattern(type ?? "*"));
      const after = checkWhole(id, "the event id");
      return loadEvents(sql, findIds(sql, wanted, after, pageSize(limit, 200), optionalName(project, "project")));
    },
  };
}
