import { type Database, VyreError } from "@vyre/contract";

const OUTER = { begin: "BEGIN IMMEDIATE", keep: "COMMIT", undo: "ROLLBACK" };
const NESTED = { begin: "SAVEPOINT vyre", keep: "RELEASE vyre", undo: "ROLLBACK TO vyre; RELEASE vyre" };

/**
 * Runs `fn` so that all of its writes happen or none do, and returns its result. Inside another transaction it is a
 * savepoint: a throw undoes only its own writes.
 *
 * @throws What `fn` throws, or `bad_input` when it returns a promise.
 * @example
 * const id = transaction(db, () => insert.run("Juniper Studio", 24).lastInsertRowid);
 */
export function transaction<T>(db: Database, fn: () => T): T {
  const { begin, keep, undo } = db.isTransaction ? NESTED : OUTER;
  db.prepare(begin).run();
  try {
    const result = fn();
    if (result instanceof Promise) {
      throw new VyreError("bad_input", "a transaction cannot await, so it was undone. Pass a synchronous function");
    }
    db.prepare(keep).run();
    return result;
  } catch (error) {
    // After some errors, a full disk among them, SQLite has already rolled back.
    if (db.isOpen && db.isTransaction) db.exec(undo);
    throw error;
  }
}
