import { type Database, VyreError } from "@vyre/contract";
import { openTables } from "../base/tables.js";
import type { Slot } from "./levels.js";

const STEPS = [
  `CREATE TABLE settings (
     key TEXT NOT NULL, level TEXT NOT NULL, project TEXT NOT NULL, value TEXT NOT NULL,
     PRIMARY KEY (key, level, project))`,
];
const MAX_PROJECTS = 1000;
const AT = "key = ? AND level = ? AND project = ?";

/** Keeps each slot's JSON: a session's in memory, so that it dies with the process, and the rest on disk. */
export function createSlots(db: Database) {
  const sql = openTables(db, "settings", STEPS);
  const session = new Map<string, string>();

  function checkRoom(key: string, project: string): void {
    const others = sql("SELECT count(*) AS n FROM settings WHERE key = ? AND level = 'project' AND project != ?");
    if ((others.get<{ n: number }>(key, project)?.n ?? 0) >= MAX_PROJECTS) {
      throw new VyreError("limit", `${key} is at the limit of values for ${MAX_PROJECTS} projects. Reset one first`);
    }
  }

  return {
    read(key: string, { level, project }: Slot): string | undefined {
      if (level === "session") return session.get(key);
      return sql(`SELECT value FROM settings WHERE ${AT}`).get<{ value: string }>(key, level, project)?.value;
    },
    write(key: string, { level, project }: Slot, json: string): void {
      if (level === "project") checkRoom(key, project);
      if (level === "session") session.set(key, json);
      else sql("INSERT OR REPLACE INTO settings VALUES (?, ?, ?, ?)").run(key, level, project, json);
    },
    clear(key: string, { level, project }: Slot): void {
      if (level === "session") session.delete(key);
      else sql(`DELETE FROM settings WHERE ${AT}`).run(key, level, project);
    },
    removeModule(module: string): void {
      sql("DELETE FROM settings WHERE instr(key, ?) = 1").run(`${module}.`);
      for (const key of session.keys()) if (key.startsWith(`${module}.`)) session.delete(key);
    },
  };
}
