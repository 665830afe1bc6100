import { expect, test } from "vitest";
import { transaction } from "./index.js";
import { open, refusal } from "./store.fixture.js";

function table() {
  const db = open();
  db.exec("CREATE TABLE t (v UNIQUE ON CONFLICT ROLLBACK)");
  const add = (value: string) => db.prepare("INSERT INTO t VALUES (?)").run(value).changes;
  const addThenFail = (value: string) => () => {
    add(value);
    throw new Error("no flour");
  };
  const values = () => Array.from(db.prepare("SELECT v FROM t").iterate(), ({ v }) => v);
  return { db, add, addThenFail, values };
}

test("a nested transaction that throws undoes only its own writes", () => {
  const { db, add, addThenFail, values } = table();
  const result = transaction(db, () => {
    add("a");
    expect(() => transaction(db, addThenFail("b"))).toThrow("no flour");
    return transaction(db, () => add("c"));
  });
  expect([result, values(), db.isTransaction]).toEqual([1, ["a", "c"], false]);
});

test("an outer throw undoes a nested transaction that succeeded", () => {
  const { db, add, addThenFail, values } = table();
  expect(() => transaction(db, () => transaction(db, () => add("a")) && addThenFail("b")())).toThrow("no flour");
  expect(values()).toEqual([]);
});

test("when SQLite has already rolled back, its own error is the one thrown", () => {
  const { db, add, values } = table();
  expect(() => transaction(db, () => add("a") && transaction(db, () => add("a")))).toThrow("UNIQUE");
  expect([values(), db.isTransaction]).toEqual([[], false]);
});

test("an async function is refused and undone", () => {
  const { db, add, values } = table();
  expect(() => transaction(db, async () => add("a"))).toThrow(refusal("bad_input", "await"));
  expect(values()).toEqual([]);
});
