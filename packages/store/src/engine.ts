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
    cwrap<Result>(name: string, result: string, types: string[]): (...values: (number | string)[]) => Result;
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

function start() {
  const c = loadSqlite() as Sqlite;
  const heap = heapOf(c);
  const [n, s] = ["number", "string"];
  return {
    c,
    ...heap,
    /** Where C functions leave a pointer for us. */
    out: c._malloc(4),
    pointerAt: (at: Pointer): Pointer => new DataView(heap.read(at, 4).buffer).getUint32(0, true),
    // These pass strings on the small C stack: short ones only.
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
