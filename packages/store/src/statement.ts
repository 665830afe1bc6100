import type { Changes, Row, SqlParameters, Statement } from "@vyre/contract";
import type { Compiled, Connection } from "./connection.js";
import { nodeError } from "./errors.js";
import { bindAll, type Naming, readColumn } from "./values.js";

const [ROW, DONE] = [100, 101];

/** A `Statement`, with the switches that `StatementSync` has beyond it. */
export interface StoreStatement extends Statement {
  /** Whether `{ a: 1 }` binds `:a`. On by default. */
  setAllowBareNamedParameters(enabled: boolean): void;
  /** Whether a key that names no parameter is ignored. Off by default. */
  setAllowUnknownNamedParameters(enabled: boolean): void;
  /** Return each row as an array of values. */
  setReturnArrays(enabled: boolean): void;
}

/** Borrows a compiled statement from the connection for each use, so there is nothing to finalize. */
export class PreparedStatement implements StoreStatement {
  readonly #connection: Connection;
  readonly #naming: Naming = { allowBare: true, allowUnknown: false };
  #compiled: Compiled;
  #bigInts = false;
  #arrays = false;
  #endIteration: (() => void) | undefined;

  constructor(connection: Connection, sql: string) {
    this.#connection = connection;
    this.#compiled = connection.compile(sql);
  }

  get sourceSQL(): string {
    return this.#compiled.sql;
  }

  run(...parameters: SqlParameters): Changes {
    const compiled = this.#begin(parameters);
    try {
      if (this.#step(compiled)) this.#finish(compiled);
    } finally {
      this.#connection.release(compiled);
    }
    const { engine, pointer } = this.#connection;
    const changes = engine.c._sqlite3_changes(pointer);
    const rowid = engine.c._sqlite3_last_insert_rowid(pointer);
    if (this.#bigInts) return { changes: BigInt(changes), lastInsertRowid: rowid };
    return { changes, lastInsertRowid: Number.isSafeInteger(Number(rowid)) ? Number(rowid) : rowid };
  }

  get<R = Row>(...parameters: SqlParameters): R | undefined {
    const compiled = this.#begin(parameters);
    try {
      if (!this.#step(compiled)) return undefined;
      const row = this.#row<R>(compiled, this.#columnNames(compiled));
      this.#finish(compiled);
      return row;
    } finally {
      this.#connection.release(compiled);
    }
  }

  all<R = Row>(...parameters: SqlParameters): R[] {
    const compiled = this.#begin(parameters);
    try {
      const rows: R[] = [];
      let names: string[] | undefined;
      while (this.#step(compiled)) {
        names ??= this.#columnNames(compiled);
        rows.push(this.#row(compiled, names));
      }
      return rows;
    } finally {
      this.#connection.release(compiled);
    }
  }

  iterate<R = Row>(...parameters: SqlParameters): IterableIterator<R> {
    const compiled = this.#begin(parameters);
    const end = () => {
      if (this.#endIteration !== end) return;
      this.#endIteration = undefined;
      this.#connection.release(compiled);
    };
    this.#endIteration = end;
    const rows = this.#rows<R>(compiled, end);
    // Enter its `try`, so that `return()` releases the statement even before the first row.
    rows.next();
    return rows as IterableIterator<R>;
  }

  setReadBigInts(enabled: boolean): void {
    this.#bigInts = enabled;
  }

  setReturnArrays(enabled: boolean): void {
    this.#arrays = enabled;
  }

  setAllowBareNamedParameters(enabled: boolean): void {
    this.#naming.allowBare = enabled;
  }

  setAllowUnknownNamedParameters(enabled: boolean): void {
    this.#naming.allowUnknown = enabled;
  }

  *#rows<R>(compiled: Compiled, end: () => void): Generator<R | undefined> {
    try {
      yield undefined;
      for (let names: string[] | undefined; ; ) {
        this.#assertOpen();
        if (this.#endIteration !== end) throw nodeError("ERR_INVALID_STATE", "iterator was invalidated");
        if (!this.#step(compiled)) return;
        names ??= this.#columnNames(compiled);
        yield this.#row<R>(compiled, names);
      }
    } finally {
      end();
    }
  }

  #assertOpen(): void {
    if (!this.#connection.isOpen) throw nodeError("ERR_INVALID_STATE", "statement has been finalized");
  }

  #begin(parameters: SqlParameters): Compiled {
    this.#assertOpen();
    if (this.#connection.callbacks === 0) this.#endIteration?.();
    if (this.#compiled.busy || this.#compiled.pointer === 0) this.#compiled = this.#connection.compile(this.sourceSQL);
    const compiled = this.#compiled;
    compiled.busy = true;
    try {
      bindAll(this.#connection, compiled, parameters, this.#naming);
    } catch (error) {
      this.#connection.release(compiled);
      throw error;
    }
    return compiled;
  }

  #step({ pointer, mayWrite }: Compiled): boolean {
    const { engine, steady } = this.#connection;
    const status = engine.c._sqlite3_step(pointer);
    if (mayWrite && steady.size > 0) steady.clear();
    if (status !== ROW && status !== DONE) this.#connection.check(status);
    return status === ROW;
  }

  /** A write with RETURNING commits only now, and that can still fail. */
  #finish({ pointer }: Compiled): void {
    this.#connection.check(this.#connection.engine.c._sqlite3_reset(pointer));
  }

  /** Read after the first step, since a change of schema recompiles the statement there. */
  #columnNames({ pointer }: Compiled): string[] {
    const { c, columnName } = this.#connection.engine;
    const names: string[] = [];
    for (let left = c._sqlite3_column_count(pointer); left > 0; left--) names.push(columnName(pointer, names.length));
    return names;
  }

  #row<R>({ pointer }: Compiled, names: string[]): R {
    const row = this.#arrays ? [] : Object.create(null);
    names.forEach((name, column) => {
      row[this.#arrays ? column : name] = readColumn(this.#connection.engine, pointer, column, this.#bigInts);
    });
    return row;
  }
}
