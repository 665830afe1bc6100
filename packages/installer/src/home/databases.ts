import { statSync } from "node:fs";
import { join } from "node:path";
import { type Database, VyreError } from "@vyre/contract";
import { DATABASE_FILE } from "@vyre/host";
import { migrate } from "@vyre/store";
import type { Layout } from "./layout.js";

/** Which modules have had a database. SQLite takes a lost or emptied file for a new one, so only this can tell. */
export interface Databases {
  /** Remembers that the module has one, if it has. It never throws. */
  note(name: string): void;
  /** @throws `damaged` when it had one, and has none now. */
  check(name: string): void;
  isThere(name: string): boolean;
  /** Tells the file that is there now from any other. */
  identify(name: string): number | undefined;
  forget(name: string): void;
}

const STEPS = ["CREATE TABLE install_databases (module TEXT PRIMARY KEY) WITHOUT ROWID"];

/** Keeps that record in `db`, apart from the data that it is about. */
export function openDatabases(db: Database, paths: Layout, report?: (error: unknown) => void): Databases {
  migrate(db, STEPS, { owner: "installer.databases" });
  const fileOf = (name: string): string => join(paths.data(name), DATABASE_FILE);
  function identify(name: string): number | undefined {
    const stats = statSync(fileOf(name), { throwIfNoEntry: false });
    return stats?.size ? stats.ino : undefined;
  }
  const isThere = (name: string): boolean => identify(name) !== undefined;
  const hadOne = (name: string) => db.prepare("SELECT 1 FROM install_databases WHERE module = ?").get(name);
  return {
    isThere,
    identify,
    forget: (name) => void db.prepare("DELETE FROM install_databases WHERE module = ?").run(name),
    note(name) {
      try {
        if (!hadOne(name) && isThere(name)) db.prepare("INSERT INTO install_databases VALUES (?)").run(name);
      } catch (error) {
        report?.(error);
      }
    },
    check(name) {
      if (!hadOne(name) || isThere(name)) return;
      const fix = "Put it back, restore a backup, or remove the module and add it again to start afresh";
      throw new VyreError("damaged", `${fileOf(name)} is missing or empty, though ${name} has used it. ${fix}`);
    },
  };
}
