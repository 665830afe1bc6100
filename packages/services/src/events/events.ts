import { boundedJson, LIMITS, type VyreEvent } from "@vyre/contract";
import { transaction } from "@vyre/store";
import { badInput, checkName, checkRecord, checkWhole, optionalName, pageSize } from "../base/input.js";
import { createListeners } from "../base/listeners.js";
import { MB, type QuotaOptions } from "../base/options.js";
import { openTables } from "../base/tables.js";
import { nextLink, whyCut } from "./chains.js";
import { createCursors } from "./cursors.js";
import { checkPattern, checkPatterns, checkType, narrow, nounOf } from "./patterns.js";
import { prune } from "./prune.js";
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
export type EventsService = ReturnType<typeof createEvents>;

/** Where another service announces what it did. */
export type Announcer = Pick<EventsService, "emit">;

/** The options of {@link createEvents}. */
export interface EventsOptions extends QuotaOptions {
  /** Tells a module that its oldest events are going, or that it has missed some. */
  warn?(module: string, message: string): void;
}

function payloadJson(payload: unknown): string {
  const json = boundedJson(payload ?? {}, "the event's payload", LIMITS.eventBytes);
  if (!json.startsWith("{")) throw badInput("the event's payload must be an object, such as { id: 7 }");
  return json;
}

/** Opens the event log. */
export function createEvents({ db, now = Date.now, onError, keep, warn }: EventsOptions) {
  const sql = openTables(db, "events", STEPS);
  const cursors = createCursors(sql);
  const listeners = createListeners<VyreEvent>(onError);
  const kept = { rows: 1_000_000, bytes: 256 * MB, ...keep };
  const writers = new Set<(event: VyreEvent) => void>();
  const warned = new Set<string>();
  let causedBy: number | undefined;

  function makeRoom(owner: string, newest: number): void {
    const deprived = prune(sql, cursors, owner, kept, newest);
    if (!deprived) return;
    const quota = `its quota of ${kept.rows} events or ${kept.bytes / MB} MB`;
    if (!warned.has(owner)) warn?.(owner, `${owner} is past ${quota}, so its oldest are dropped`);
    warned.add(owner);
    for (const subscriber of deprived) {
      const message = `${subscriber} missed events of ${owner}, which got twice ${quota} ahead of it`;
      for (const module of new Set([owner, subscriber])) warn?.(module, message);
    }
  }

  return {
    cursors,
    /** Calls the listener with each new event, in order, in a microtask after `emit`. Returns its undo. */
    subscribe: listeners.add,
    /** Drops every listener. */
    close: listeners.clear,
    /** The id of the newest event, or 0. */
    latestId: (): number => latestId(sql),
    /** Runs `work`. What it emits before it returns was caused by the event with this id. */
    becauseOf<Result>(id: number | undefined, work: () => Result): Result {
      const before = causedBy;
      causedBy = id;
      try {
        return work();
      } finally {
        causedBy = before;
      }
    },
    /** The id that `becauseOf` was given, while its work runs. */
    cause: (): number | undefined => causedBy,
    /** Why listeners should not hear this event, if the chain that led to it is too deep or has looped too often. */
    whyCut: (id: number): string | undefined => whyCut(sql, id),
    /** Calls `write` within the transaction of each new event, so that what it writes there stands or falls with it. */
    alongside(write: (event: VyreEvent) => void): () => void {
      writers.add(write);
      return () => void writers.delete(write);
    },
    /**
     * Stores an event. The payload is an object of at most 64 KB as JSON. It counts against the quota of its source,
     * or of `chargedTo` when a service emits it for a module.
     */
    emit(
      source: string,
      type: string,
      payload?: object,
      scope?: { project?: string; thread?: string },
      chargedTo?: string,
    ): VyreEvent {
      const { project, thread } = checkRecord(scope ?? {}, "the event's scope");
      const row: EventRow = {
        id: latestId(sql) + 1,
        type: checkType(type),
        source: checkName(source, "the event's source"),
        at: now(),
        project: optionalName(project, "project") ?? null,
        thread: optionalName(thread, "thread") ?? null,
        payload: payloadJson(payload),
      };
      // An event that its transaction rolls back never happened, so nobody hears of it.
      let isCertain = false;
      const isStored = () =>
        sql("SELECT 1 FROM events WHERE id = ? AND type = ? AND payload = ?").get(row.id, type, row.payload);
      listeners.tell(() => (isCertain || isStored() ? toEvent(row) : undefined));

      const event = toEvent(row);
      transaction(db, () => {
        const { depth, cause, loop, turn } = nextLink(sql, type, causedBy);
        const values = [row.id, type, nounOf(type), source, row.at, row.project, row.thread, row.payload];
        const insert = sql("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?)");
        insert.run(...values, depth, chargedTo ?? null, cause, loop, turn);
        makeRoom(chargedTo ?? source, row.id);
        for (const write of writers) write(event);
      });
      isCertain = !db.isTransaction;
      return event;
    },
    /** The events after `id`, oldest first. A page also ends at 4 MB, so read on until one is empty. */
    since(id: number, filter?: EventFilter): VyreEvent[] {
      const { patterns = ["*"], type, project, limit } = checkRecord(filter ?? {}, "the filter");
      const wanted = narrow(checkPatterns(patterns), checkPattern(type ?? "*"));
      const after = checkWhole(id, "the event id");
      return loadEvents(sql, findIds(sql, wanted, after, pageSize(limit, 200), optionalName(project, "project")));
    },
  };
}
