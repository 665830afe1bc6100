import type { SqlInput, SqlValue } from "@vyre/contract";
import type { Connection } from "./connection.js";
import { type Engine, type Pointer, TRANSIENT } from "./engine.js";
import { nodeError } from "./errors.js";
import { BLOB, bytesOf, checkedBigInt, FLOAT, fitInteger, INTEGER, TEXT, textOf } from "./values.js";

const [UTF8, DETERMINISTIC, DIRECT_ONLY] = [0x1, 0x800, 0x80000];

/** The options of `DatabaseSync.function`. All are off by default. */
export interface FunctionOptions {
  /** The same arguments always give the same result, so the function may be used in an index. */
  deterministic?: boolean;
  /** Refuse calls from triggers, views and the schema. */
  directOnly?: boolean;
  /** Pass integers as `bigint`. */
  useBigIntArguments?: boolean;
  /** Accept any number of arguments, instead of exactly `fn.length`. */
  varargs?: boolean;
}

export type SqlFunction = (...values: SqlValue[]) => SqlInput | undefined;

function readArgument({ c, read }: Engine, value: Pointer, bigInts: boolean): SqlValue {
  const type = c._sqlite3_value_type(value);
  if (type === INTEGER) return fitInteger(c._sqlite3_value_int64(value), bigInts);
  if (type === FLOAT) return c._sqlite3_value_double(value);
  if (type !== TEXT && type !== BLOB) return null;
  const bytes = read(c._sqlite3_value_blob(value), c._sqlite3_value_bytes(value));
  return type === TEXT ? textOf(bytes) : bytes;
}

function answer({ c, lend }: Engine, call: Pointer, result: unknown): void {
  if (result === null || result === undefined) c._sqlite3_result_null(call);
  else if (typeof result === "number") c._sqlite3_result_double(call, result);
  else if (typeof result === "bigint") c._sqlite3_result_int64(call, checkedBigInt(result));
  else if (typeof result === "string") {
    lend(Buffer.from(result), (at, length) => c._sqlite3_result_text(call, at, length, TRANSIENT));
  } else if (ArrayBuffer.isView(result)) {
    lend(bytesOf(result), (at, length) => c._sqlite3_result_blob(call, at, length, TRANSIENT));
  } else throw nodeError("ERR_SQLITE_ERROR", "Returned JavaScript value cannot be converted to a SQLite value");
}

/** Makes `fn` callable from SQL. Returns the way to free it, for when the connection has closed. */
export function defineFunction(connection: Connection, name: string, options: FunctionOptions, fn: SqlFunction) {
  const { engine, pointer } = connection;
  const { c, pointerAt, lend } = engine;
  const callback = c.addFunction((call: Pointer, count: number, list: Pointer) => {
    connection.callbacks++;
    try {
      const argumentAt = (index: number) =>
        readArgument(engine, pointerAt(list + 4 * index), options.useBigIntArguments === true);
      answer(engine, call, fn(...Array.from({ length: count }, (_, index) => argumentAt(index))));
    } catch (error) {
      // An exception must not unwind through SQLite's own frames.
      connection.thrown = { error };
      lend(new Uint8Array(), (at) => c._sqlite3_result_error(call, at, 0));
    } finally {
      connection.callbacks--;
    }
  }, "viii");
  const flags = UTF8 | (options.deterministic ? DETERMINISTIC : 0) | (options.directOnly ? DIRECT_ONLY : 0);
  const arity = options.varargs ? -1 : fn.length;
  const status = engine.createFunction(pointer, name.slice(0, 1024), arity, flags, 0, callback, 0, 0, 0);
  if (status !== 0) c.removeFunction(callback);
  connection.check(status);
  return () => c.removeFunction(callback);
}
