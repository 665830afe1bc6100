import type { SqlValue } from "@vyre/contract";
import type { Compiled, Connection } from "./connection.js";
import { type Engine, type Pointer, TRANSIENT } from "./engine.js";
import { nodeError } from "./errors.js";

export const [INTEGER, FLOAT, TEXT, BLOB] = [1, 2, 3, 4];

/** Up to here the library's own string copy is the faster one. It is exact only without these characters. */
const SHORT_TEXT = 200;
const NUL_OR_SURROGATE = /[\0\ud800-\udfff]/;

export const bytesOf = (view: ArrayBufferView): Uint8Array =>
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

export const textOf = (bytes: Uint8Array): string => Buffer.from(bytes.buffer, 0, bytes.length).toString();

export function fitInteger(value: bigint, bigInts: boolean): number | bigint {
  if (bigInts) return value;
  const number = Number(value);
  if (Number.isSafeInteger(number)) return number;
  const message = `Value is too large to be represented as a JavaScript number: ${value}`;
  throw nodeError("ERR_OUT_OF_RANGE", message, RangeError);
}

export function checkedBigInt(value: bigint): bigint {
  if (BigInt.asIntN(64, value) === value) return value;
  throw nodeError("ERR_INVALID_ARG_VALUE", "BigInt value is too large to bind.", TypeError);
}

function bindValue({ c, lend, bindShortText }: Engine, statement: Pointer, position: number, value: unknown): number {
  if (typeof value === "number") return c._sqlite3_bind_double(statement, position, value);
  if (typeof value === "string") {
    return value.length <= SHORT_TEXT && !NUL_OR_SURROGATE.test(value)
      ? bindShortText(statement, position, value, -1, TRANSIENT)
      : lend(Buffer.from(value), (at, length) => c._sqlite3_bind_text(statement, position, at, length, TRANSIENT));
  }
  if (value === null) return c._sqlite3_bind_null(statement, position);
  if (typeof value === "bigint") return c._sqlite3_bind_int64(statement, position, checkedBigInt(value));
  if (ArrayBuffer.isView(value)) {
    return lend(bytesOf(value), (at, length) => c._sqlite3_bind_blob(statement, position, at, length, TRANSIENT));
  }
  const message = `Provided value cannot be bound to SQLite parameter ${position}.`;
  throw nodeError("ERR_INVALID_ARG_TYPE", message, TypeError);
}

/** How the keys of a named-parameter object are matched. */
export interface Naming {
  allowBare: boolean;
  allowUnknown: boolean;
}

function positionOf({ named }: Compiled, key: string, { allowBare }: Naming): number | undefined {
  const exact = named.get(key);
  if (exact !== undefined || !allowBare) return exact;
  const [name, rival] = [`:${key}`, `$${key}`, `@${key}`].filter((candidate) => named.has(candidate));
  if (rival === undefined) return name === undefined ? undefined : named.get(name);
  const message = `Cannot create bare named parameter '${key}' because of conflicting names '${name}' and '${rival}'.`;
  throw nodeError("ERR_INVALID_STATE", message);
}

/** Binds as `node:sqlite` does: an optional object of named values first, then values for the unnamed positions. */
export function bindAll(connection: Connection, compiled: Compiled, values: unknown[], naming: Naming): void {
  const { engine } = connection;
  const [first] = values;
  const hasNames = typeof first === "object" && first !== null && !ArrayBuffer.isView(first);
  for (const [key, value] of hasNames ? Object.entries(first) : []) {
    const position = positionOf(compiled, key, naming);
    if (position !== undefined) connection.check(bindValue(engine, compiled.pointer, position, value));
    else if (!naming.allowUnknown) throw nodeError("ERR_INVALID_STATE", `Unknown named parameter '${key}'`);
  }
  for (let index = hasNames ? 1 : 0, position = 1; index < values.length; index++, position++) {
    while (compiled.namedPositions.has(position)) position++;
    connection.check(bindValue(engine, compiled.pointer, position, values[index]));
  }
}

/** One column of the current row. */
export function readColumn(engine: Engine, statement: Pointer, column: number, bigInts: boolean): SqlValue {
  const { c } = engine;
  const type = c._sqlite3_column_type(statement, column);
  if (type === INTEGER) return fitInteger(c._sqlite3_column_int64(statement, column), bigInts);
  if (type === FLOAT) return c._sqlite3_column_double(statement, column);
  if (type !== TEXT && type !== BLOB) return null;
  const length = c._sqlite3_column_bytes(statement, column);
  if (type === TEXT && length <= SHORT_TEXT) {
    const text = engine.columnShortText(statement, column);
    // One character for each byte: nothing was cut at a NUL or dropped as a byte order mark.
    if (text.length === length) return text;
  }
  const bytes = engine.read(c._sqlite3_column_blob(statement, column), length);
  return type === TEXT ? textOf(bytes) : bytes;
}
