import { expect, test } from "vitest";
import { openDatabase, steadyRows, transaction } from "./index.js";

function openPrices() {
  const db = openDatabase(":memory:");
  db.exec("CREATE TABLE prices (loaf TEXT PRIMARY KEY, cents INTEGER); INSERT INTO prices VALUES ('rye', 400)");
  const rows = (loaf = "rye") => steadyRows<{ cents: number }>(db, "SELECT cents FROM prices WHERE loaf = ?", loaf);
  return { db, rows, cents: () => rows()[0]?.cents };
}

test("rows are read once while nothing is written, for each set of values", () => {
  const { db, rows } = openPrices();
  const first = rows();
  db.prepare("SELECT * FROM prices").all();
  expect(rows()).toBe(first);
  expect(rows("spelt")).toEqual([]);
});

test.each([
  ["exec", (db) => db.exec("UPDATE prices SET cents = 450")],
  ["run", (db) => db.prepare("UPDATE prices SET cents = 450").run()],
  ["get", (db) => db.prepare("UPDATE prices SET cents = 450 RETURNING cents").get()],
  ["a WITH", (db) => db.prepare("WITH n AS (SELECT 450 AS c) UPDATE prices SET cents = (SELECT c FROM n)").run()],
])("a write through %s is seen at once", (_, write) => {
  const { db, cents } = openPrices();
  expect(cents()).toBe(400);
  write(db);
  expect(cents()).toBe(450);
});

test.each([
  ["a throw", () => JSON.parse("{")],
  ["SQLite itself", (db) => db.prepare("INSERT OR ROLLBACK INTO prices VALUES ('rye', 1)").run()],
])("what %s rolls back is forgotten", (_, fail) => {
  const { db, cents } = openPrices();
  let inside: number | undefined;
  const change = () => {
    db.exec("UPDATE prices SET cents = 450");
    inside = cents();
    fail(db);
  };
  expect(() => transaction(db, change)).toThrow();
  expect([inside, cents()]).toEqual([450, 400]);
});

test("a closed database answers nothing", () => {
  const { db, cents } = openPrices();
  cents();
  db.close();
  expect(cents).toThrow("not open");
});
