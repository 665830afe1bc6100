import { expect, test } from "vitest";
import { openDatabase } from "./index.js";

const terms = (count: number) => Array.from({ length: count }, (_, n) => `SELECT ${n}`).join(" UNION ALL ");

test("a deep query gives its answer or an error, and the database carries on", () => {
  const db = openDatabase(":memory:");
  db.exec("CREATE TABLE kept (n); INSERT INTO kept VALUES (1)");
  expect(db.prepare(terms(500)).all()).toHaveLength(500);
  expect(db.prepare(`SELECT ${Array(999).fill(1).join("+")} AS n`).get()).toEqual({ n: 999 });
  expect(() => db.prepare(terms(501)).all()).toThrow("too many terms");
  const endless = db.prepare("SELECT ? LIKE ?");
  for (const _ of Array(20)) {
    expect(() => endless.get("a".repeat(24_000), "%a".repeat(24_000))).toThrow("nests too deeply");
  }
  db.exec("BEGIN; INSERT INTO kept VALUES (2); COMMIT");
  expect(db.prepare("SELECT sum(n) AS n FROM kept").get()).toEqual({ n: 3 });
  expect(db.prepare("PRAGMA integrity_check").get()).toEqual({ integrity_check: "ok" });
  db.close();
});
