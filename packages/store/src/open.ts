import { type Database, VyreError } from "@vyre/contract";
import { Connection } from "./connection.js";
import { nodeError } from "./errors.js";
import { canonicalPath, removeLock, syncFolderOf } from "./file.js";
import { defineFunction, type FunctionOptions, type SqlFunction } from "./functions.js";
import { connections } from "./rows.js";
import { PreparedStatement, type StoreStatement } from "./statement.js";

/** How a database is opened. */
export interface OpenOptions {
  /**
   * With `full`, the default, a commit survives a power cut. With `normal` it survives a killed process, a power cut
   * may undo the last few, and writes are many times faster.
   */
  durability?: "full" | "normal";
  /** You have proved that no other process has this file open, so a lock left by a killed one may be removed. */
  soleOwner?: boolean;
}

/** A `Database`, with what `DatabaseSync` has beyond it. */
export interface StoreDatabase extends Database, Disposable {
  prepare(sql: string): StoreStatement;
  /** Makes a JavaScript function callable from SQL. */
  function(name: string, fn: SqlFunction): void;
  function(name: string, options: FunctionOptions, fn: SqlFunction): void;
  /** The file's real path, or `null` in memory. */
  location(): string | null;
}

const MEMORY = ":memory:";
const LONGEST_PATH = 4000;

/** Files that this process has open. Their locks are live, whatever a caller believes. */
const openFiles = new Set<string>();

function databaseOver(connection: Connection): StoreDatabase {
  const frees: (() => void)[] = [];
  const close = () => {
    connection.close();
    openFiles.delete(connection.path);
    for (const free of frees) free();
  };
  return {
    exec: (sql) => connection.exec(sql),
    prepare: (sql) => new PreparedStatement(connection, sql),
    function(name: string, second: FunctionOptions | SqlFunction, third?: SqlFunction) {
      const [options, fn] = typeof second === "function" ? [{}, second] : [second, third];
      if (typeof fn !== "function") {
        throw nodeError("ERR_INVALID_ARG_TYPE", 'The "function" argument must be a function.', TypeError);
      }
      frees.push(defineFunction(connection, name, options, fn));
    },
    location: () => (connection.path === MEMORY ? null : connection.path),
    close,
    [Symbol.dispose]() {
      if (connection.isOpen) close();
    },
    get isOpen() {
      return connection.isOpen;
    },
    get isTransaction() {
      return connection.engine.c._sqlite3_get_autocommit(connection.pointer) === 0;
    },
  };
}

/**
 * Opens a database file, creating it if need be, or `":memory:"`. One connection has a file at a time.
 *
 * @throws `locked`, `damaged`, `disk_full` or `disk_error`. The file is left as it was.
 * @example
 * const db = openDatabase("bakery.db", { durability: "normal" });
 * db.prepare("SELECT * FROM bakery_orders WHERE day = ?").all("2026-03-02");
 */
export function openDatabase(path: string, { durability, soleOwner }: OpenOptions = {}): StoreDatabase {
  if (typeof path !== "string" || path === "" || path.includes("\0") || path.length > LONGEST_PATH) {
    throw new VyreError("bad_input", `that is not a database path. Pass a file's path, or "${MEMORY}"`);
  }
  const file = path === MEMORY ? undefined : canonicalPath(path);
  if (file && openFiles.has(file)) {
    throw new VyreError("locked", `${file} is already open in this process. Share that connection, or close it first`);
  }
  if (file && soleOwner) removeLock(file);
  const connection = new Connection(file ?? MEMORY);
  try {
    // The library never rolls back a killed writer's journal. It does recover a write-ahead log, which it can
    // only keep under an exclusive lock.
    if (file) connection.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL");
    connection.exec(`
      PRAGMA synchronous = ${durability === "normal" ? "NORMAL" : "FULL"};
      PRAGMA journal_size_limit = ${16 * 2 ** 20};
      PRAGMA recursive_triggers = OFF;
      SELECT count(*) FROM sqlite_schema`);
  } catch (error) {
    connection.close();
    throw error;
  }
  if (file) {
    openFiles.add(file);
    if (durability !== "normal") syncFolderOf(file);
  }
  const db = databaseOver(connection);
  connections.set(db, connection);
  return db;
}
