/** A value that can be bound to a statement. */
export type SqlInput = null | number | bigint | string | ArrayBufferView;

/** A value that a column can hold. */
export type SqlValue = null | number | bigint | string | Uint8Array;

/** Positional values, optionally after one object of named values. */
export type SqlParameters = SqlInput[] | [named: Record<string, SqlInput>, ...positional: SqlInput[]];

/** One result row, by column name. */
export type Row = Record<string, SqlValue>;

/** What a write did. */
export interface Changes {
  changes: number | bigint;
  lastInsertRowid: number | bigint;
}

/** A prepared statement, shaped like `StatementSync` of `node:sqlite`. It needs no finalizing. */
export interface Statement {
  run(...parameters: SqlParameters): Changes;
  /** The first row, or `undefined`. */
  get<R = Row>(...parameters: SqlParameters): R | undefined;
  all<R = Row>(...parameters: SqlParameters): R[];
  iterate<R = Row>(...parameters: SqlParameters): IterableIterator<R>;
  /** Read integers as `bigint`. */
  setReadBigInts(enabled: boolean): void;
  readonly sourceSQL: string;
}

/** A synchronous SQLite connection, shaped like `DatabaseSync` of `node:sqlite`. */
export interface Database {
  /** Runs one or more statements and discards their rows. */
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
  readonly isOpen: boolean;
  readonly isTransaction: boolean;
}
