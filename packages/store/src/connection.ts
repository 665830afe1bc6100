import { type Engine, loadEngine, type Pointer } from "./engine.js";
import { nodeError, sqliteError } from "./errors.js";
import { parameterNames } from "./tokens.js";

const READ_WRITE_CREATE = 0x6;
const EXTENDED_RESULT_CODES = 0x2000000;
const CACHED_STATEMENTS = 256;

/** A compiled statement. The connection owns it, and may finalize it whenever it is not busy. */
export interface Compiled {
  /** Zero once finalized. */
  pointer: Pointer;
  busy: boolean;
  readonly sql: string;
  readonly mayWrite: boolean;
  /** The position of each named parameter. */
  readonly named: Map<string, number>;
  readonly namedPositions: Set<number>;
}

/** One SQLite handle and the statements compiled on it. */
export class Connection {
  readonly engine: Engine = loadEngine();
  readonly path: string;
  /** What a user-defined function threw, on its way through SQLite to the caller. */
  thrown: { error: unknown } | undefined;
  /** How many user-defined functions are running. */
  callbacks = 0;
  /** What `steadyRows` has read since the last statement that may have written. */
  readonly steady = new Map<string, unknown>();
  #pointer: Pointer;
  readonly #cache = new Map<string, Compiled>();
  readonly #all = new Set<Compiled>();

  constructor(path: string) {
    const { open, out, pointerAt } = this.engine;
    this.path = path;
    const status = open(path, out, READ_WRITE_CREATE | EXTENDED_RESULT_CODES, 0);
    this.#pointer = pointerAt(out);
    if (status === 0) return;
    this.close();
    throw sqliteError(status, "unable to open database file", path);
  }

  get isOpen(): boolean {
    return this.#pointer !== 0;
  }

  get pointer(): Pointer {
    if (this.#pointer === 0) throw nodeError("ERR_INVALID_STATE", "database is not open");
    return this.#pointer;
  }

  /** Throws unless `status` is SQLITE_OK. */
  check(status: number): void {
    if (status === 0) return;
    // A failure can roll a transaction back.
    this.steady.clear();
    const { thrown } = this;
    this.thrown = undefined;
    throw thrown ? thrown.error : sqliteError(status, this.engine.errorMessage(this.pointer), this.path);
  }

  exec(sql: string): void {
    const { c, lend } = this.engine;
    const status = lend(encodeSql(sql), (at) => c._sqlite3_exec(this.pointer, at, 0, 0, 0));
    this.steady.clear();
    this.check(status);
  }

  /** An idle compiled form of `sql`, from the cache when it is there. */
  compile(sql: string): Compiled {
    const cached = this.#cache.get(sql);
    if (cached && !cached.busy) return cached;
    const { c, lend, out, pointerAt, parameterIndex } = this.engine;
    this.check(lend(encodeSql(sql), (at) => c._sqlite3_prepare_v2(this.pointer, at, -1, out, 0)));
    const pointer = pointerAt(out);
    if (pointer === 0) throw nodeError("ERR_INVALID_ARG_VALUE", "The SQL query contains no statements.", TypeError);
    const positions = parameterNames(sql).map((name) => [name, parameterIndex(pointer, name.slice(0, 1024))] as const);
    const named = new Map(positions.filter(([, position]) => position > 0));
    const mayWrite = !/^\s*SELECT\b/i.test(sql);
    const compiled = { pointer, busy: false, sql, mayWrite, named, namedPositions: new Set(named.values()) };
    this.#all.add(compiled);
    this.#cache.set(sql, compiled);
    if (this.#cache.size > CACHED_STATEMENTS) this.#evictOldest();
    return compiled;
  }

  /** Ends a use. Resetting here is what keeps a failed or half-read statement from spoiling the next. */
  release(compiled: Compiled): void {
    if (compiled.pointer === 0) return;
    const { c } = this.engine;
    compiled.busy = false;
    c._sqlite3_reset(compiled.pointer);
    c._sqlite3_clear_bindings(compiled.pointer);
    if (this.#cache.get(compiled.sql) !== compiled) this.#finalize(compiled);
  }

  close(): void {
    if (this.callbacks > 0) throw nodeError("ERR_INVALID_STATE", "database cannot be closed while in a callback");
    const { pointer } = this;
    for (const compiled of this.#all) this.#finalize(compiled);
    this.#cache.clear();
    this.steady.clear();
    this.#pointer = 0;
    this.engine.c._sqlite3_close_v2(pointer);
  }

  #evictOldest(): void {
    const [oldest] = this.#cache.values();
    if (!oldest) return;
    this.#cache.delete(oldest.sql);
    if (!oldest.busy) this.#finalize(oldest);
  }

  #finalize(compiled: Compiled): void {
    this.engine.c._sqlite3_finalize(compiled.pointer);
    compiled.pointer = 0;
    this.#all.delete(compiled);
  }
}

function encodeSql(sql: unknown): Uint8Array {
  if (typeof sql === "string") return Buffer.from(sql);
  throw nodeError("ERR_INVALID_ARG_TYPE", 'The "sql" argument must be a string.', TypeError);
}
