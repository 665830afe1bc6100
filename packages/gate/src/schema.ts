/**
 * Forward only: add a step, never edit one. Every column that holds a name or someone's text holds it as JSON,
 * which keeps a NUL or a lone surrogate whole. Large columns come last, so a filter never reads past them.
 */
export const STEPS = [
  `CREATE TABLE gate_holds (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     state TEXT NOT NULL CHECK (state IN ('held', 'approved', 'rejected', 'expired')),
     outcome TEXT CHECK (outcome IN ('running', 'done', 'failed', 'unknown')),
     dismissed INTEGER NOT NULL DEFAULT 0,
     at INTEGER NOT NULL,
     expires_at INTEGER NOT NULL,
     decided_at INTEGER,
     settled_at INTEGER,
     caller TEXT NOT NULL,
     fingerprint TEXT,
     module TEXT NOT NULL,
     proposed_by TEXT,
     about TEXT NOT NULL,
     heard TEXT NOT NULL,
     reason TEXT,
     content TEXT NOT NULL,
     edit TEXT,
     sent TEXT,
     result TEXT,
     CHECK ((state = 'approved') = (outcome IS NOT NULL))
   );
   CREATE INDEX gate_holds_state ON gate_holds (state);
   CREATE INDEX gate_holds_fingerprint ON gate_holds (fingerprint);
   CREATE INDEX gate_holds_due ON gate_holds (expires_at) WHERE state = 'held';
   CREATE INDEX gate_holds_caller ON gate_holds (caller) WHERE state = 'held';
   CREATE INDEX gate_holds_outcome ON gate_holds (outcome, dismissed);
   CREATE TABLE gate_readers (hold INTEGER NOT NULL, caller TEXT NOT NULL, PRIMARY KEY (hold, caller)) WITHOUT ROWID;
   CREATE TABLE gate_asks (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     tool TEXT NOT NULL,
     at INTEGER NOT NULL,
     expires_at INTEGER,
     day INTEGER NOT NULL DEFAULT 0,
     used INTEGER NOT NULL DEFAULT 0,
     terms TEXT NOT NULL
   );
   CREATE INDEX gate_asks_tool ON gate_asks (tool);
   CREATE TABLE gate_refusals (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     fingerprint TEXT NOT NULL UNIQUE,
     at INTEGER NOT NULL,
     call TEXT NOT NULL
   );
   CREATE TABLE gate_said (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     at INTEGER NOT NULL,
     hook INTEGER NOT NULL,
     usable INTEGER NOT NULL,
     words TEXT NOT NULL
   );`,
  // An act that needed no card is a row of gate_holds too: act-3 has the id -3. `place` orders both kinds as one list.
  `ALTER TABLE gate_holds ADD COLUMN place INTEGER;
   ALTER TABLE gate_holds ADD COLUMN act TEXT;
   ALTER TABLE gate_holds ADD COLUMN size INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE gate_holds ADD COLUMN cleared TEXT;
   ALTER TABLE gate_holds ADD COLUMN led_to TEXT;
   UPDATE gate_holds SET place = id, size = octet_length(content), sent = '[' || sent || ']';
   DROP INDEX gate_holds_state;
   CREATE INDEX gate_holds_state ON gate_holds (state, place);
   DROP INDEX gate_holds_outcome;
   CREATE INDEX gate_holds_outcome ON gate_holds (outcome, dismissed, place);
   CREATE UNIQUE INDEX gate_holds_place ON gate_holds (place);
   CREATE INDEX gate_holds_size ON gate_holds (module, size) WHERE state = 'held';
   CREATE TABLE gate_acts (last INTEGER NOT NULL);
   INSERT INTO gate_acts VALUES (0);
   CREATE TABLE gate_bodies (hold INTEGER NOT NULL, part INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (hold, part));
   CREATE TRIGGER gate_decided AFTER UPDATE OF state ON gate_holds BEGIN DELETE FROM gate_bodies WHERE hold = new.id; END;
   CREATE TRIGGER gate_pruned AFTER DELETE ON gate_holds BEGIN DELETE FROM gate_readers WHERE hold = old.id; END;`,
  "ALTER TABLE gate_asks ADD COLUMN spent TEXT",
];
