import { createHash } from "node:crypto";
import { type Database, VyreError } from "@vyre/contract";
import { steadyRows, transaction } from "@vyre/store";
import { openTables } from "../base/tables.js";
import type { Slot } from "./levels.js";

/** Where the values of `secret` settings are kept, such as a vault's `own`. */
export interface Safe {
  keep(id: string, text: string): void;
  read(id: string): string | undefined;
  list(): string[];
  remove(id: string): unknown;
}

const STEPS = [
  `CREATE TABLE settings (
     key TEXT NOT NULL, level TEXT NOT NULL, project TEXT NOT NULL, value TEXT NOT NULL,
     PRIMARY KEY (key, level, project))`,
  // From here on an empty value says that the safe has it.
  "CREATE INDEX settings_in_safe ON settings (key) WHERE value = ''",
];
const MAX_PROJECTS = 1000;
const AT = "key = ? AND level = ? AND project = ?";

function idOf(key: string, { level, project }: Slot): string {
  const place = createHash("sha256")
    .update(JSON.stringify([key, level, project]))
    .digest("hex");
  return `setting:${key.slice(0, 80)}:${place.slice(0, 32)}`;
}

/** Keeps each slot's JSON: a session's in memory, so that it dies with the process, and the rest on disk. */
export function createSlots(db: Database, safe: Safe | undefined) {
  const sql = openTables(db, "settings", STEPS);
  const session = new Map<string, string>();
  const stored = (key: string, { level, project }: Slot): string | undefined =>
    level === "session"
      ? session.get(key)
      : steadyRows<{ value: string }>(db, `SELECT value FROM settings WHERE ${AT}`, key, level, project)[0]?.value;

  function checkRoom(key: string, project: string): void {
    const others = sql("SELECT count(*) AS n FROM settings WHERE key = ? AND level = 'project' AND project != ?");
    if ((others.get<{ n: number }>(key, project)?.n ?? 0) >= MAX_PROJECTS) {
      throw new VyreError("limit", `${key} is at the limit of values for ${MAX_PROJECTS} projects. Reset one first`);
    }
  }

  /** With no `json`, it clears the slot. */
  function write(key: string, slot: Slot, json: string | undefined, isSecret = false): void {
    const { level, project } = slot;
    if (level === "session") return void (json === undefined ? session.delete(key) : session.set(key, json));
    if (level === "project" && json) checkRoom(key, project);
    const secret = safe && isSecret && json !== '""' ? json : undefined;
    const wasInSafe = stored(key, slot) === "";
    transaction(db, () => {
      if (json === undefined) sql(`DELETE FROM settings WHERE ${AT}`).run(key, level, project);
      else sql("INSERT OR REPLACE INTO settings VALUES (?, ?, ?, ?)").run(key, level, project, secret ? "" : json);
      // Last, since a vault's first secret also makes its key, which a rollback must not undo.
      if (secret) safe?.keep(idOf(key, slot), secret);
      else if (wasInSafe) safe?.remove(idOf(key, slot));
    });
  }

  return {
    write,
    /** Whether the safe has this slot's value. It does not open the safe. */
    isInSafe: (key: string, slot: Slot): boolean =>
      stored(key, slot) === "" && Boolean(safe?.list().includes(idOf(key, slot))),
    read(key: string, slot: Slot): string | undefined {
      const json = stored(key, slot);
      return json === "" ? safe?.read(idOf(key, slot)) : json;
    },
    /** Moves a key's values to the safe, and counts them. */
    seal(key: string): number {
      const rows = sql(`SELECT * FROM settings WHERE key = ? AND value NOT IN ('', '""')`).all<
        Slot & { value: string }
      >(key);
      for (const row of rows) write(key, row, row.value, true);
      return rows.length;
    },
    removeModule(module: string): void {
      for (const row of sql("SELECT * FROM settings WHERE value = '' AND instr(key, ?) = 1").all<
        Slot & { key: string }
      >(`${module}.`)) {
        write(row.key, row, undefined);
      }
      sql("DELETE FROM settings WHERE instr(key, ?) = 1").run(`${module}.`);
      for (const key of session.keys()) if (key.startsWith(`${module}.`)) session.delete(key);
    },
  };
}
