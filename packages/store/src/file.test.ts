import { spawnSync } from "node:child_process";
import fs, { copyFileSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { copyDatabase, type Database, openDatabase, transaction } from "./index.js";
import { bundleStore, open, refusal, temporaryFolder } from "./store.fixture.js";

const WASM = createRequire(import.meta.url).resolve("node-sqlite3-wasm/dist/node-sqlite3-wasm.wasm");
const FILL = `CREATE TABLE t (v, pad);
  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 4000) INSERT INTO t SELECT 0, zeroblob(1000) FROM n`;

const tally = (db: Database) => db.prepare("SELECT v, count(*) AS n FROM t GROUP BY v").all();

function filled() {
  const folder = temporaryFolder();
  const path = join(folder, "bakery.db");
  const db = open(path);
  db.exec(FILL);
  return { folder, path, db };
}

test.for([
  ["cjs", "full"],
  ["esm", "normal"],
] as const)("bundled as %s and killed inside a %s write, it reopens with only that write undone", async (options) => {
  const [format, durability] = options;
  const folder = temporaryFolder();
  const path = join(folder, "bakery.db");
  const program = `
    const { openDatabase, transaction } = await import(${JSON.stringify(await bundleStore(folder, format))});
    // Only now does the .wasm exist, so importing cannot have needed it.
    (await import("node:fs")).copyFileSync(${JSON.stringify(WASM)}, "node-sqlite3-wasm.wasm");
    const db = openDatabase("bakery.db", { durability: "${durability}" });
    db.exec(${JSON.stringify(FILL)});
    db.exec("UPDATE t SET v = 1");
    // The update outgrows the page cache, so uncommitted pages reach the disk.
    db.exec("PRAGMA cache_size = 10");
    transaction(db, () => { db.exec("UPDATE t SET v = 2"); process.kill(process.pid, "SIGKILL"); });`;
  const child = spawnSync(process.execPath, ["--input-type=module", "-e", program], { cwd: folder, encoding: "utf8" });
  expect([child.stderr, child.signal]).toEqual(["", "SIGKILL"]);
  expect(() => openDatabase(path)).toThrow(refusal("locked", `${path}.lock`));
  const db = open(path, { soleOwner: true });
  expect(tally(db)).toEqual([{ v: 1, n: 4000 }]);
  expect(db.prepare("PRAGMA integrity_check").get()).toEqual({ integrity_check: "ok" });
});

test("a live connection's lock is never taken, under any name of the file", () => {
  const { folder, path, db } = filled();
  symlinkSync(path, join(folder, "alias.db"));
  expect(() => openDatabase(join(folder, "alias.db"), { soleOwner: true })).toThrow(refusal("locked"));
  expect(existsSync(`${path}.lock`)).toBe(true);
  db.prepare("SELECT * FROM t").iterate().next();
  db.close();
  expect(readdirSync(folder).sort()).toEqual(["alias.db", "bakery.db"]);
  expect(tally(open(path))).toEqual([{ v: 0, n: 4000 }]);
});

test.for([
  ["not a database", (bytes: Buffer) => bytes.fill("x", 0, 100)],
  ["cut short", (bytes: Buffer) => bytes.subarray(0, 20_000)],
  ["overwritten in the middle", (bytes: Buffer) => bytes.fill(0xff, 40_960, 81_920)],
] as const)("a file that is %s is called damaged, and left as it is", ([, spoil]) => {
  const { folder, path, db } = filled();
  db.close();
  const spoiled = spoil(readFileSync(path));
  writeFileSync(path, spoiled);
  expect(() => {
    using reopened = openDatabase(path);
    tally(reopened);
  }).toThrow(refusal("damaged", path));
  expect(readFileSync(path).equals(spoiled)).toBe(true);
  expect(readdirSync(folder)).toEqual(["bakery.db"]);
});

test("a full disk undoes the write and says so, and writing works again once there is room", () => {
  const { folder, db } = filled();
  const restore = () => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  };
  onTestFinished(restore);
  vi.spyOn(fs, "statfsSync").mockReturnValue({ ...fs.statfsSync(folder), bavail: 0 });
  vi.spyOn(fs, "writeSync").mockReturnValue(0);
  syncBuiltinESMExports();
  const update = () => transaction(db, () => db.exec("UPDATE t SET v = v + 1"));
  expect(update).toThrow(refusal("disk_full", "bakery.db"));
  restore();
  update();
  expect(tally(db)).toEqual([{ v: 1, n: 4000 }]);
});

test("a path that cannot hold a database is refused with its cause", () => {
  const folder = temporaryFolder();
  expect(() => openDatabase(join(folder, "missing/a.db"))).toThrow(refusal("disk_error", "folder exists"));
  expect(() => openDatabase(folder)).toThrow(refusal("disk_error"));
  for (const path of ["", "a\0b"]) expect(() => openDatabase(path)).toThrow(refusal("bad_input"));
});

test("a copy of a live database is one private file with every commit, and replaces nothing", () => {
  const { folder, db } = filled();
  db.exec("UPDATE t SET v = 1 WHERE rowid = 1");
  const [copy, moved] = [join(folder, "copy.db"), join(temporaryFolder(), "moved.db")];
  const expected = tally(db);
  copyDatabase(db, copy);
  db.exec("DELETE FROM t");
  expect(() => copyDatabase(db, copy)).toThrow(refusal("bad_input", "already exists"));
  expect(() => transaction(db, () => copyDatabase(db, moved))).toThrow(refusal("bad_input", "transaction"));
  expect(readdirSync(folder).filter((name) => name.startsWith("copy"))).toEqual(["copy.db"]);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  copyFileSync(copy, moved);
  expect(tally(open(moved))).toEqual(expected);
});
