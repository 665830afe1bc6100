import type { Database, Statement } from "@vyre/contract";
import { migrate } from "@vyre/store";

/** Gives the prepared statement for a text. */
export type Sql = (text: string) => Statement;

/** Brings a service's tables up to date. */
export function openTables(db: Database, service: string, steps: readonly string[]): Sql {
  migrate(db, steps, { owner: `services.${service}` });
  return (text) => db.prepare(text);
}
