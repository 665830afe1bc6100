import type { Database, Statement } from "@vyre/contract";
import { migrate } from "@vyre/store";

/** Gives the prepared statement for a text. */
export type Sql = (text: string) => Statement;

/** Brings a service's tables up to date. Statements are prepared on first use, which keeps start-up short. */
export function openTables(db: Database, service: string, steps: readonly string[]): Sql {
  migrate(db, steps, { owner: `services.${service}` });
  const prepared = new Map<string, Statement>();
  return (text) => {
    const statement = prepared.get(text) ?? db.prepare(text);
    prepared.set(text, statement);
    return statement;
  };
}
