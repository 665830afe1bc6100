import { join } from "node:path";
import type { Database, Row, SqlInput, SqlParameters, Store } from "@vyre/contract";
import { migrate, openDatabase } from "@vyre/store";

/** The name of a module's database inside its data folder. */
export const DATABASE_FILE = "module.db";

const spread = (parameters: SqlInput[] | Record<string, SqlInput> = []): SqlParameters =>
  Array.isArray(parameters) ? parameters : [parameters];

/** SQLite loads on first use, so a module without a database does not pay for it. */
export function createStore(name: string, data: string): { store: Store; close(): void } {
  let opened: Database | undefined;
  const store: Store = {
    get db() {
      // The host never runs two copies of a module over one data folder.
      opened ??= openDatabase(join(data, DATABASE_FILE), { durability: "normal", soleOwner: true });
      return opened;
    },
    migrate: (steps) => void migrate(store.db, steps, { owner: name, prefix: `${name.replaceAll("-", "_")}_` }),
    exec: async (sql, parameters) => store.db.prepare(sql).run(...spread(parameters)),
    query: async <R = Row>(sql: string, parameters?: SqlInput[] | Record<string, SqlInput>) =>
      store.db.prepare(sql).all<R>(...spread(parameters)),
  };
  return {
    store,
    close() {
      if (opened?.isOpen) opened.close();
    },
  };
}
