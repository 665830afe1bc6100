import type { VyreEvent } from "@vyre/contract";
import { quotaStep } from "../base/quota.js";

// `total` is no longer used. An event counts against its source, or the module that it is `charged` to.
// Ids are never reused, because the newest row is never pruned.
export const STEPS = [
  `CREATE TABLE events (
     id INTEGER PRIMARY KEY, type TEXT NOT NULL, noun TEXT NOT NULL, source TEXT NOT NULL, at INTEGER NOT NULL,
     project TEXT, thread TEXT, total INTEGER NOT NULL, payload TEXT NOT NULL);
   CREATE INDEX events_type ON events (type);
   CREATE INDEX events_noun ON events (noun);
   CREATE INDEX events_project ON events (project) WHERE project IS NOT NULL;
   CREATE INDEX events_project_type ON events (project, type) WHERE project IS NOT NULL;
   CREATE INDEX events_project_noun ON events (project, noun) WHERE project IS NOT NULL;
   CREATE TABLE events_cursors (subscriber TEXT PRIMARY KEY, patterns TEXT NOT NULL, id INTEGER NOT NULL) WITHOUT ROWID`,
  `ALTER TABLE events ADD COLUMN depth INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE events ADD COLUMN charged TEXT;
   ALTER TABLE events ADD COLUMN owner TEXT AS (coalesce(charged, source));
   ALTER TABLE events ADD COLUMN bytes INTEGER AS (octet_length(payload));
   ${quotaStep("events")};
   INSERT INTO events_tally SELECT owner, count(*), sum(bytes) FROM events GROUP BY owner`,
  `ALTER TABLE events ADD COLUMN cause INTEGER;
   ALTER TABLE events ADD COLUMN loop INTEGER;
   ALTER TABLE events ADD COLUMN turn INTEGER;
   CREATE INDEX events_loop ON events (loop) WHERE loop IS NOT NULL`,
];

export type EventRow = VyreEvent<string>;

export function toEvent({ id, type, source, at, project, thread, payload }: EventRow): VyreEvent {
  return { id, type, source, at, project, thread, payload: JSON.parse(payload) };
}
