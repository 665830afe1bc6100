import { VyreError } from "@vyre/contract";
import loadSqlite from "../load-sqlite.cjs";

/** An address in the WebAssembly heap. */
export type Pointer = number;

/** Tells SQLite to take its own copy of a text or blob. */
export const TRANSIENT = -1;

type Call<Result = number> = (...values: (number | bigint)[]) => Result;
type Returns<Names extends string, Result> = { [Name in Names as `_sqlite3_${Name}`]: Call<Result> };

interface LibraryStatement {
  _ptr: Pointer;
  _getRow(columns: ["bytes"]): { bytes: Uint8Array };
  run(values: [Uint8Array]): unknown;
}

/** The C functions that node-sqlite3-wasm exports. We call them directly: its own classes lose text and error codes. */
export type Sqlite = Returns<
  | `bind_${"blob" | "double" | "int64" | "null" | "text"}`
  | `column_${"blob" | "bytes" | "count" | "double" | "text" | "type"}`
  | `value_${"blob" | "bytes" | "double" | "type"}`
  | `result_${"blob" | "double" | "error" | "int64" | "null" | "text"}`
  | "changes"
  | "clear_bindings"
  | "close_v2"
  | "exec"
  | "finalize"
  | "get_autocommit"
  | "prepare_v2"
  | "reset"
  | "step",
  number
> &
  Returns<"column_int64" | "last_insert_rowid" | "value_int64", bigint> & {
    _malloc: Call;
    cwrap<Result>(
      name: string,
      result: string,
      types: string[],
    ): (...values: (number | string | { length: number })[]) => Result;
    addFunction(callback: Call<void> | ((...values: number[]) => void), signature: string): Pointer;
    removeFunction(pointer: Pointer): void;
    Database: new () => { prepare(sql: string): LibraryStatement };
  };

/** The library hides its heap, so bytes go in and out as the value of a `SELECT ?` on a private connection. */
function heapOf(c: Sqlite) {
  const connection = new c.Database();
  const spare: LibraryStatement[] = [];
  const borrow = () => spare.pop() ?? connection.prepare("SELECT ?");
  const giveBack = (carrier: LibraryStatement) => {
    c._sqlite3_reset(carrier._ptr);
    c._sqlite3_clear_bindings(carrier._ptr);
    spare.push(carrier);
  };
  return {
    /** Copies bytes out of the heap. */
    read(at: Pointer, length: number): Uint8Array {
      if (length === 0) return new Uint8Array();
      const carrier = borrow();
      c._sqlite3_bind_blob(carrier._ptr, 1, at, length, 0);
      c._sqlite3_step(carrier._ptr);
      const { bytes } = carrier._getRow(["bytes"]);
      giveBack(carrier);
      return bytes;
    },
    /** Places bytes in the heap, followed by a NUL, for as long as `use` runs. */
    lend<T>(bytes: Uint8Array, use: (at: Pointer, length: number) => T): T {
      const carrier = borrow();
      try {
        carrier.run([bytes]);
        return use(c._sqlite3_column_text(carrier._ptr, 0), bytes.length);
      } finally {
        giveBack(carrier);
      }
    },
  };
}

/** What SQLite has on a desktop system. Pages that are never reached cost no memory. */
const STACK_BYTES = 8 * 2 ** 20;

/**
 * The build gives SQLite a 64 KB stack with no guard, so a deep query overwrites its static data and hangs. No export
 * sets the stack pointer. But a wrapped call moves it down by the length of an array argument, and moves it back only
 * if the call returns. So a negative length and a call that throws leave it at the top of a larger block.
 */
function enlargeStack(c: Sqlite): void {
  const [top, moved] = [c._malloc(STACK_BYTES) + STACK_BYTES, Symbol()];
  const pushing = (length: number, then: (pointer: Pointer) => Pointer): Pointer =>
    Object.assign(c, { _pushed: then }).cwrap<Pointer>("pushed", "number", ["array"])({ length });
  try {
    pushing(pushing(0, (pointer) => pointer) - top, () => {
      throw moved;
    });
  } catch (thrown) {
    if (thrown !== moved) throw thrown;
  }
}

/** Deeper still, V8's own stack ends first. That abandons SQLite's frames where they are, so it gets another block. */
const guarded =
  (c: Sqlite, call: Call): Call =>
  (...values) => {
    try {
      return call(...values);
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      enlargeStack(c);
      throw new VyreError("limit", "the statement nests too deeply for SQLite. Split it up", { cause });
    }
  };

function start() {
  const library = loadSqlite() as Sqlite;
  const c = { ...library };
  enlargeStack(library);
  for (const name of ["exec", "prepare_v2", "step"] as const)
    c[`_sqlite3_${name}`] = guarded(library, c[`_sqlite3_${name}`]);
  const heap = heapOf(c);
  const [n, s] = ["number", "string"];
  return {
    c,
    ...heap,
    /** Where C functions leave a pointer for us. */
    out: c._malloc(4),
    pointerAt: (at: Pointer): Pointer => new DataView(heap.read(at, 4).buffer).getUint32(0, true),
    // These pass strings on the C stack: short ones only.
    open: c.cwrap<number>("sqlite3_open_v2", n, [s, n, n, n]),
    bindShortText: c.cwrap<number>("sqlite3_bind_text", n, [n, n, s, n, n]),
    parameterIndex: c.cwrap<number>("sqlite3_bind_parameter_index", n, [n, s]),
    createFunction: c.cwrap<number>("sqlite3_create_function_v2", n, [n, s, n, n, n, n, n, n, n]),
    columnName: c.cwrap<string>("sqlite3_column_name", s, [n, n]),
    columnShortText: c.cwrap<string>("sqlite3_column_text", s, [n, n]),
    errorMessage: c.cwrap<string>("sqlite3_errmsg", s, [n]),
  };
}

/** SQLite, and the ways to move values in and out of it. */
export type Engine = ReturnType<typeof start>;

let started: Engine | undefined;

/** Compiles the WebAssembly on first use. There is one instance in a process. */
export function loadEngine(): Engine {
  started ??= start();
  return started;
}
