import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openDatabase, type StoreDatabase } from "./index.js";

const native = process.getBuiltinModule("node:sqlite");
const openNative = () => new native.DatabaseSync(":memory:") as unknown as StoreDatabase;
// Earlier versions of node:sqlite lack some of these members, and cut text at a NUL.
const hasNative = native !== undefined && Number.parseInt(process.versions.node, 10) >= 24;

type Case = (db: StoreDatabase) => unknown;

function outcome(run: () => unknown): unknown {
  try {
    return run();
  } catch (error) {
    const { code, errcode } = error as { code?: string; errcode?: number };
    return errcode ? `${code} ${errcode} ${(error as Error).message}` : (code ?? (error as Error).message);
  }
}

function runOn(db: StoreDatabase, run: Case): unknown {
  db.exec("CREATE TABLE t (id INTEGER PRIMARY KEY, v UNIQUE); INSERT INTO t (v) VALUES ('a'), ('b')");
  const result = outcome(() => run(db));
  if (db.isOpen) db.close();
  return result;
}

const echo = (value: unknown) => (db: StoreDatabase) =>
  db.prepare("SELECT ?1 AS v, typeof(?1) AS type").get(value as null);
const LONG = `\ufeff${"é\0🥐".repeat(50_000)}`;

/** What node:sqlite does. Every Node checks the store against these; Node 24 checks them against node:sqlite. */
const CASES: Record<string, [Case, unknown]> = {
  "no row is undefined": [(db) => db.prepare("SELECT 1 WHERE 0").get(), undefined],
  "a row has no prototype": [(db) => Object.getPrototypeOf(db.prepare("SELECT 1 AS __proto__").get()), null],
  "a write tells what it did": [
    (db) => db.prepare("INSERT INTO t (v) VALUES (?), (?)").run(1, 2),
    { changes: 2, lastInsertRowid: 4 },
  ],
  "a number binds as a real": [echo(2), { v: 2, type: "real" }],
  "a bigint binds as an integer": [echo(2n), { v: 2, type: "integer" }],
  "text keeps a NUL": [echo("a\0b"), { v: "a\0b", type: "text" }],
  "long text keeps every character": [(db) => echo(LONG)(db)?.v === LONG, true],
  "a lone surrogate becomes the replacement character": [echo("\ud800€"), { v: "\ufffd€", type: "text" }],
  "empty text is not null": [echo(""), { v: "", type: "text" }],
  "any view binds as its own bytes": [
    echo(new DataView(Uint8Array.of(1, 2, 3).buffer, 1)),
    { v: Uint8Array.of(2, 3), type: "blob" },
  ],
  "a symbol does not bind": [echo(Symbol()), "ERR_INVALID_ARG_TYPE"],
  "an oversized bigint does not bind": [echo(2n ** 63n), "ERR_INVALID_ARG_VALUE"],
  "an unsafe integer is never rounded": [echo(2n ** 53n), "ERR_OUT_OF_RANGE"],
  "integers can be read as bigints, and rows as arrays": [
    (db) => {
      const statement = db.prepare("SELECT 9007199254740993, 1.5");
      statement.setReadBigInts(true);
      statement.setReturnArrays(true);
      return statement.all();
    },
    [[9007199254740993n, 1.5]],
  ],
  "names bind bare or prefixed, and positions skip them": [
    (db) => db.prepare("SELECT :a AS a, ? AS b, $c AS c, ':d' AS d, @e AS e, ? AS f").get({ a: 1, $c: 3, e: 5 }, 2, 6),
    { a: 1, b: 2, c: 3, d: ":d", e: 5, f: 6 },
  ],
  "an unknown name is refused": [(db) => db.prepare("SELECT :a").get({ b: 1 }), "ERR_INVALID_STATE"],
  "an ambiguous bare name is refused": [(db) => db.prepare("SELECT :a, $a").get({ a: 1 }), "ERR_INVALID_STATE"],
  "too many values are refused": [
    (db) => db.prepare("SELECT ?").get(1, 2),
    "ERR_SQLITE_ERROR 25 column index out of range",
  ],
  "a value does not linger into the next use": [
    (db) => {
      const statement = db.prepare("SELECT ? AS v");
      return [statement.get(1), statement.get()];
    },
    [{ v: 1 }, { v: null }],
  ],
  "bad SQL fails at prepare": [(db) => db.prepare("SELECT * FROM u"), "ERR_SQLITE_ERROR 1 no such table: u"],
  "a statement works again after an error": [
    (db) => {
      const insert = db.prepare("INSERT INTO t (v) VALUES (?)");
      return [outcome(() => insert.run("a")), insert.run("c").changes];
    },
    ["ERR_SQLITE_ERROR 2067 UNIQUE constraint failed: t.v", 1],
  ],
  "RETURNING leaves nothing open for the commit": [
    (db) => {
      db.exec("BEGIN");
      const row = db.prepare("INSERT INTO t (v) VALUES (1), (2) RETURNING id").get();
      db.prepare("INSERT INTO t (v) VALUES (3) RETURNING id").run();
      const during = db.isTransaction;
      db.exec("COMMIT");
      return [row, during, db.isTransaction, db.prepare("SELECT count(*) AS n FROM t").get()];
    },
    [{ id: 3 }, true, false, { n: 5 }],
  ],
  "foreign keys are on and recursive triggers off": [
    (db) => db.prepare("SELECT * FROM pragma_foreign_keys, pragma_recursive_triggers").get(),
    { foreign_keys: 1, recursive_triggers: 0 },
  ],
  "a statement sees a column added since": [
    (db) => {
      const select = db.prepare("SELECT * FROM t");
      db.exec("ALTER TABLE t ADD w");
      return select.get();
    },
    { id: 1, v: "a", w: null },
  ],
  "two statements of one SQL iterate apart": [
    (db) => {
      const values = () => db.prepare("SELECT v FROM t ORDER BY id").iterate();
      return Array.from(values(), (outer) => Array.from(values(), (inner) => `${outer.v}${inner.v}`)).flat();
    },
    ["aa", "ab", "ba", "bb"],
  ],
  "leaving a loop early frees its table": [
    (db) => {
      for (const _ of db.prepare("SELECT * FROM t").iterate()) break;
      db.prepare("SELECT * FROM t").iterate().return?.();
      return db.exec("DROP TABLE t");
    },
    undefined,
  ],
  "a function takes and gives values, and its error reaches the caller": [
    (db) => {
      db.function("list", { varargs: true }, (...values) => JSON.stringify(values));
      db.function("fail", () => {
        throw new Error("no flour");
      });
      return [outcome(() => db.exec("SELECT fail()")), db.prepare("SELECT list(1, 'é', NULL, 0.5) AS v").get()];
    },
    ["no flour", { v: '[1,"é",null,0.5]' }],
  ],
  "a closed database refuses everything": [
    (db) => {
      const statement = db.prepare("SELECT 1");
      db.close();
      return [() => statement.get(), () => db.exec("SELECT 1"), () => db.close()].map(outcome);
    },
    Array(3).fill("ERR_INVALID_STATE"),
  ],
};

describe.for(Object.entries(CASES))("%s", ([, [run, expected]]) => {
  test("in the store", () => expect(runOn(openDatabase(":memory:"), run)).toEqual(expected));
  test.runIf(hasNative)("in node:sqlite", () => expect(runOn(openNative(), run)).toEqual(expected));
});

test.runIf(hasNative)("random writes to columns of every affinity read back as in node:sqlite", () => {
  const value = fc.oneof(
    fc.constant(null),
    fc.integer(),
    fc.double().filter((number) => Math.abs(number) < 2 ** 53),
    fc.bigInt({ min: -(2n ** 64n), max: 2n ** 64n }),
    fc.string({ unit: "binary", size: "medium" }),
    fc.uint8Array({ minLength: 1 }),
  );
  const property = fc.property(fc.array(value), (values) => {
    const run: Case = (db) => {
      db.exec("CREATE TABLE u (a UNIQUE, i INTEGER, r REAL, b BLOB)");
      const insert = db.prepare("INSERT INTO u VALUES (?1, ?1, ?1, ?1) RETURNING *, hex(a) = hex(b)");
      return [
        values.map((each) => outcome(() => insert.get(each))),
        outcome(() => db.prepare("SELECT * FROM u").all()),
      ];
    };
    expect(runOn(openDatabase(":memory:"), run)).toEqual(runOn(openNative(), run));
  });
  fc.assert(property, { seed: 20, numRuns: 200 });
});
