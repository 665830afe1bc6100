import fc from "fast-check";
import { expect, test } from "vitest";
import { open, refusal } from "./store.fixture.js";

test("any text and any bytes come back as they went in", () => {
  const echo = open().prepare("SELECT ? AS v");
  const text = fc.string({ unit: fc.oneof(fc.constantFrom("\0", "\ufeff", "a"), fc.string({ unit: "binary" })) });
  const property = fc.property(fc.oneof(text, fc.uint8Array()), (v) => void expect(echo.get(v)).toEqual({ v }));
  fc.assert(property, { seed: 20, numRuns: 500 });
});

test("old statements are finalized, and still work when they are used again", () => {
  const db = open();
  const kept = db.prepare("SELECT 'kept' AS v");
  const rows = db.prepare("SELECT 1 AS v UNION ALL SELECT 2").iterate();
  rows.next();
  for (let n = 0; n < 1000; n++) db.prepare(`SELECT ${n}`).get();
  expect(kept.get()).toEqual({ v: "kept" });
  expect([...rows]).toEqual([{ v: 2 }]);
});

test("an iterator whose statement was used again says so, instead of giving wrong rows", () => {
  const select = open().prepare("SELECT 1 UNION ALL SELECT 2");
  const rows = select.iterate();
  select.all();
  expect(() => rows.next()).toThrow(refusal("ERR_INVALID_STATE", "invalidated"));
});

test("a commit that fails after RETURNING gave its row is reported", () => {
  const db = open();
  db.exec("CREATE TABLE a (id INTEGER PRIMARY KEY); CREATE TABLE b (a REFERENCES a DEFERRABLE INITIALLY DEFERRED)");
  const insert = db.prepare("INSERT INTO b VALUES (1) RETURNING a");
  expect(() => insert.get()).toThrow(refusal("ERR_SQLITE_ERROR", "FOREIGN KEY"));
  expect(() => insert.run()).toThrow(refusal("ERR_SQLITE_ERROR", "FOREIGN KEY"));
});

test("a function may query its own database, but not close it", () => {
  const db = open();
  db.function("twice", (n) => db.prepare("SELECT ? * 2 AS v").get(n)?.v);
  db.function("quit", () => void db.close());
  expect(db.prepare("SELECT twice(21) AS v").get()).toEqual({ v: 42 });
  expect(() => db.exec("SELECT quit()")).toThrow(refusal("ERR_INVALID_STATE"));
  expect(db.isOpen).toBe(true);
});

test("full-text search is built in", () => {
  const db = open();
  db.exec("CREATE VIRTUAL TABLE notes USING fts5(text)");
  db.prepare("INSERT INTO notes (rowid, text) VALUES (?, ?)").run(7, "rye flour");
  expect(db.prepare("SELECT rowid FROM notes(?)").all("flour")).toEqual([{ rowid: 7 }]);
});
