import { expect, test } from "vitest";
import { type Database, migrate } from "./index.js";
import { open, refusal } from "./store.fixture.js";

const BAKERY = { owner: "bakery", prefix: "bakery_" };
const STEPS = [
  "CREATE TABLE bakery_orders (id INTEGER PRIMARY KEY AUTOINCREMENT, items)",
  "INSERT INTO bakery_orders (items) VALUES (24)",
];

const contents = (db: Database) =>
  ["sqlite_schema", "bakery_orders", "_vyre_migrations"].map((table) => db.prepare(`SELECT * FROM ${table}`).all());

function migrated() {
  const db = open();
  migrate(db, STEPS, BAKERY);
  return db;
}

test("each step runs once, and each owner has its own steps", () => {
  const db = migrated();
  migrate(db, ["CREATE TABLE holds (id)"], { owner: "gate" });
  migrate(db, [...STEPS, "ALTER TABLE bakery_orders ADD day"], BAKERY);
  expect(db.prepare("SELECT * FROM bakery_orders").all()).toEqual([{ id: 1, items: 24, day: null }]);
  expect(db.prepare("SELECT * FROM holds").all()).toEqual([]);
});

test.for([
  ["edited", [STEPS[0], "DELETE FROM bakery_orders", "DROP TABLE bakery_orders"]],
  ["removed", [STEPS[0]]],
] as const)("a step that was %s is refused by number, with the data untouched", ([what, steps]) => {
  const db = migrated();
  const before = contents(db);
  expect(() => migrate(db, steps as readonly string[], BAKERY)).toThrow(
    refusal("migration_changed", `step 2 of bakery was ${what}`),
  );
  expect(contents(db)).toEqual(before);
});

test("more steps on disk than an owner of Vyre's knows, or a newer ledger, is a newer format", () => {
  const db = migrated();
  expect(() => migrate(db, STEPS.slice(0, 1), { owner: "bakery" })).toThrow(refusal("newer_format"));
  db.exec("UPDATE _vyre_migrations SET format = 2");
  expect(() => migrate(db, STEPS, BAKERY)).toThrow(refusal("newer_format"));
});

test.for([
  ["CREATE TABLE bakery_a (v); oops", "syntax error"],
  ["CREATE TABLE orders (v)", 'table "orders" must start with "bakery_"'],
  ['CREATE /* bakery_ */ TABLE main."x bakery_" AS SELECT 1', "must start with"],
  ["ALTER TABLE bakery_orders RENAME TO orders", "must start with"],
  ["CREATE VIRTUAL TABLE notes USING fts5(text)", "must start with"],
  ["commit; CREATE TABLE orders (v); begin", "COMMIT"],
  ["SELECT 'it''s'; /* */ -- \n END", "END"],
  ["\ufeffROLLBACK", "ROLLBACK"],
  ["RELEASE vyre", "RELEASE"],
  ["ATTACH ':memory:' AS other", "ATTACH"],
  ["CREATE TRIGGER t AFTER INSERT ON bakery_orders BEGIN SELECT 1; END; COMMIT", "COMMIT"],
  ["INSERT OR ROLLBACK INTO bakery_orders (id) VALUES (5), (5)", "UNIQUE"],
  ["DELETE FROM _vyre_migrations", "Leave that table alone"],
  ["SELECT 1\0; SELECT 2", "NUL"],
] as const)("the step %j is undone whole", ([sql, words]) => {
  const db = migrated();
  const before = contents(db);
  const run = () => migrate(db, [...STEPS, `DELETE FROM bakery_orders; ${sql}`], BAKERY);
  expect(run).toThrow(refusal("migration_failed", "step 3 of bakery"));
  expect(run).toThrow(words);
  expect([contents(db), db.isTransaction]).toEqual([before, false]);
});

test.for([
  "CREATE TRIGGER t AFTER INSERT ON bakery_orders BEGIN SELECT CASE 1 WHEN 1 THEN 2 END; SELECT '; COMMIT'; END;",
  "CREATE VIRTUAL TABLE bakery_notes USING fts5(text); ANALYZE",
  "CREATE TABLE draft (v); ALTER TABLE draft RENAME TO Bakery_Days; CREATE INDEX by_v ON Bakery_Days (v)",
  "-- nothing; COMMIT",
])("the step %j is allowed", (sql) => {
  const db = migrated();
  migrate(db, [...STEPS, sql], BAKERY);
  expect(db.prepare("SELECT max(step) AS last FROM _vyre_migrations").get()).toEqual({ last: 3 });
});

test("steps before a failing one stay, and the repaired step then runs", () => {
  const db = open();
  expect(() => migrate(db, [STEPS[0] as string, "oops"], BAKERY)).toThrow(refusal("migration_failed", "step 2"));
  expect(db.prepare("SELECT * FROM bakery_orders").all()).toEqual([]);
  migrate(db, STEPS, BAKERY);
  expect(contents(db)).toEqual(contents(migrated()));
});

test.for([["SELECT 1"], [[7]], [undefined], [Array(1)]])("%j is not a list of steps", ([steps]) => {
  expect(() => migrate(open(), steps as string[], BAKERY)).toThrow(refusal("bad_input"));
});
