import { createHash, randomBytes } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "@vyre/store";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { coded, expectBakeryWhole, KEY, openBakery, refusalOf } from "./bakery.fixture.js";
import { openHome } from "./home.fixture.js";
import { openStandIn } from "./stand-in.fixture.js";

const home = openHome();
const supplier = await openStandIn();
const { request, call, client } = home;
const at = (file: string) => join(home.home, file);
const sound = join(home.root, "sound");
const MODULE_DB = "data/bakery/module.db";

beforeAll(async () => {
  await openBakery(home, supplier);
  await client.down();
  cpSync(home.home, sound, { recursive: true });
});
beforeEach(async () => {
  await client.down();
  rmSync(home.home, { recursive: true });
  cpSync(sound, home.home, { recursive: true });
});
afterAll(() => home.close().finally(supplier.close));

type Spoil = (path: string) => void;

const bytes =
  (change: (old: Buffer) => Buffer | string): Spoil =>
  (path) =>
    writeFileSync(path, change(readFileSync(path)));
const text = (from: RegExp, to: string) => bytes((old) => String(old).replace(from, to));
const sql =
  (statement: string): Spoil =>
  (path) => {
    const db = openDatabase(path);
    db.exec(statement);
    db.close();
  };

const overwritten = bytes((old) => old.fill("rye "));
const cutShort = bytes((old) => old.subarray(0, old.length / 2));
const emptied = bytes(() => "");
const removed: Spoil = (path) => rmSync(path);
const oneMoreStep = (owner: string) =>
  sql(`INSERT INTO _vyre_migrations SELECT owner, max(step) + 1, 1, '' FROM _vyre_migrations WHERE owner = ${owner}`);
const LAST_OWNER = "(SELECT max(owner) FROM _vyre_migrations)";

/** Every stored file's digest, but for the logs, which may tell of the trouble, and the leases of running modules. */
function digests(except = /^daemon\.log|\.lease$/) {
  const files = readdirSync(home.home, { recursive: true, encoding: "utf8" }).filter(
    (file) => !except.test(file) && statSync(at(file)).isFile(),
  );
  return Object.fromEntries(
    files.map((file) => [
      file,
      createHash("sha256")
        .update(readFileSync(at(file)))
        .digest("hex"),
    ]),
  );
}

async function mend(file: string): Promise<void> {
  cpSync(join(sound, file), at(file));
  await expectBakeryWhole(home);
}

describe("the daemon does not start, changes nothing, and starts once the file is back", () => {
  test.for<[string, string, string, Spoil]>([
    ["state.db", "overwritten", "damaged", overwritten],
    ["state.db", "cut short", "damaged", cutShort],
    ["state.db", "emptied", "damaged", emptied],
    ["state.db", "removed", "damaged", removed],
    ["activity.db", "overwritten", "damaged", overwritten],
    ["modules.lock.json", "cut short", "damaged", cutShort],
    ["home.json", "newer", "newer_format", text(/1/, "2")],
    ["modules.lock.json", "newer", "newer_format", text(/"format": 2/, '"format": 3')],
    ["state.db", "newer", "newer_format", oneMoreStep(LAST_OWNER)],
  ])("%s is %s", async ([file, , code, spoil]) => {
    spoil(at(file));
    const before = digests();
    expect(await refusalOf(request("gate.list", {}))).toEqual(coded(code, code === "damaged" ? file : /Update Vyre/));
    expect(digests()).toEqual(before);
    await mend(file);
  });
});

test("damage deep in a database is named by the command that meets it, and by the doctor", async () => {
  const db = openDatabase(at("state.db"));
  const page = Number(
    db.prepare("SELECT rootpage FROM sqlite_schema WHERE name LIKE '%holds' AND type = 'table'").get()?.rootpage,
  );
  const size = Number(db.prepare("PRAGMA page_size").get()?.page_size);
  db.close();
  bytes((old) => old.fill(0xff, (page - 1) * size, page * size))(at("state.db"));
  const before = digests()["state.db"];

  expect(await refusalOf(request("gate.approve", { id: "hold-1" }))).toEqual(coded("damaged", /state\.db/));
  const { ok, checks } = await client.doctor();
  expect([ok, JSON.stringify(checks)]).toEqual([false, expect.stringMatching(/state\.db is damaged/)]);
  await client.down();
  expect([digests()["state.db"], supplier.received]).toEqual([before, []]);
});

test.for<[string, RegExp, Spoil]>([
  ["overwritten", /module\.db is damaged/, overwritten],
  ["newer", /Update Vyre/, sql("UPDATE _vyre_migrations SET format = 2")],
])("a module whose own database is %s fails alone, and its holds wait", async ([how, words, spoil]) => {
  const code = how === "newer" ? "start_failed" : "damaged";
  spoil(at(MODULE_DB));
  const before = digests()[MODULE_DB];
  expect(await call("bakery.orders")).toEqual({ error: coded(code, words) });
  expect(await request("gate.approve", { id: "hold-1" })).toEqual({ error: coded(code, words) });
  expect(await call("memory.search", { words: "juniper" })).toHaveProperty("data");
  expect(digests()[MODULE_DB]).toBe(before);
  await mend(MODULE_DB);
});

test.for<[string, RegExp, Spoil]>([
  ["missing", /vault-\w+\.key/, removed],
  ["wrong", /vault-\w+\.key/, text(/\S+\n/, `${randomBytes(32).toString("hex")}\n`)],
  ["newer", /Update Vyre/, text(/ 1 /, " 2 ")],
])(
  "a vault key that is %s is named and never replaced, and the hold waits for the right one",
  async ([, words, spoil]) => {
    const file = String(readdirSync(sound).find((name) => name.endsWith(".key")));
    const keyFiles = () => digests(/^(?!vault-)/);
    spoil(at(file));
    const before = keyFiles();
    const named = { code: expect.any(String), message: expect.stringMatching(words) };

    expect(await refusalOf(request("gate.approve", { id: "hold-1" }))).toEqual(named);
    const credential = {
      module: "bakery",
      id: "supplier",
      secret: "another-key-0123456789",
      hosts: ["api.flourco.example"],
    };
    expect(await refusalOf(request("vault.set", credential))).toEqual(named);
    expect((await client.doctor()).checks).toContainEqual({ name: "vault", state: "fail", detail: named.message });
    expect(await call("bakery.today")).toHaveProperty("data");
    expect([keyFiles(), supplier.received]).toEqual([before, []]);

    await mend(file);
    expect(await request("gate.approve", { id: "hold-1" })).toMatchObject({ data: { ordered: true } });
    expect(supplier.received.splice(0)).toMatchObject([{ headers: { authorization: `Bearer ${KEY}` } }]);
  },
);

test("a newer profile serves no agent", async () => {
  home.write({ "home/profiles/reader/profile.yml": "version: 2\n" });
  expect((await request("profile.list", {})).profiles).toContainEqual(
    expect.objectContaining({ name: "reader", problem: expect.stringMatching(/newer|[Uu]pdate/) }),
  );
  expect(await refusalOf(request("profile.show", { name: "reader" }))).toEqual(coded("newer_format", /profile\.yml/));
});
