import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileKey, memoryKey } from "./index.js";
import { call, coded, expectUsable, folder, HOST, ORDERS, SECRET, SUPPLIER, setUp } from "./vault.fixture.js";

test("a credential survives a restart, is listed without its secret, and is not on disk in the clear", async () => {
  const home = folder();
  const { db, vault } = setUp(fileKey(home), join(home, "state.db"));
  vault.set({ ...SUPPLIER, secret: `${SECRET}\r\n`, hosts: [HOST.toUpperCase(), HOST] });
  db.close();
  for (const name of readdirSync(home)) expect(readFileSync(join(home, name), "latin1")).not.toContain(SECRET);
  const again = setUp(fileKey(home), join(home, "state.db")).vault;
  expect(again.list()).toEqual([{ module: "bakery", id: "supplier", hosts: [HOST], auth: "bearer", updatedAt: 7 }]);
  await expectUsable(again);
});

test("a missing or unbound credential says the command that fixes it", async () => {
  const { vault } = setUp();
  vault.set({ ...SUPPLIER, auth: "header:X-Key", hosts: ["*.flourco.example"] });
  expect(() => vault.check("digest", "supplier", ORDERS)).toThrow(
    coded("not_found", `vyre vault set digest/supplier --host ${HOST}`),
  );
  const { hops, answer } = call(vault, { url: "https://kit.example/" });
  await expect(answer).rejects.toEqual(
    coded("denied", "vyre vault set bakery/supplier --host '*.flourco.example' --host kit.example --auth header:x-key"),
  );
  expect(hops).toEqual([]);
});

test("a credential with no host is sent nowhere until it is bound", async () => {
  const { vault } = setUp();
  vault.set({ ...SUPPLIER, hosts: [], unbound: true });
  await expect(call(vault).answer).rejects.toEqual(coded("denied", "bound to no host"));
  expect(vault.bind("bakery", "supplier", [HOST]).hosts).toEqual([HOST]);
  await expectUsable(vault);
});

test("a host that a shell would act on is quoted in the command", () => {
  expect(() => setUp().vault.check("bakery", "supplier", "https://a$(b).example/")).toThrow("--host 'a$(b).example'");
});

test("removal touches one credential or one module", () => {
  const { vault } = setUp();
  for (const change of [{}, { id: "mill" }, { module: "digest" }]) vault.set({ ...SUPPLIER, ...change });
  expect([vault.remove("bakery", "mill"), vault.remove("bakery", "mill"), vault.removeModule("bakery")]).toEqual([
    true,
    false,
    1,
  ]);
  expect(vault.list()).toMatchObject([{ module: "digest" }]);
});

test.each([
  ["hosts = 'kit.example'", "bakery", "supplier", "https://kit.example/"],
  ["owner = 'digest'", "digest", "supplier", ORDERS],
  ["id = 'mill'", "bakery", "mill", ORDERS],
  ["auth = 'query:key'", "bakery", "supplier", ORDERS],
  ["sealed = 'AAAA'", "bakery", "supplier", ORDERS],
])("a row edited to %s no longer opens", (edit, module, id, url) => {
  const { db, vault } = setUp();
  vault.set(SUPPLIER);
  db.exec(`UPDATE vault_entries SET ${edit}`);
  expect(() => vault.check(module, id, url)).toThrow(coded("damaged"));
});

test.each([
  [{ secret: " " }, "is empty"],
  [{ secret: "abc1234" }, "too short to scrub"],
  [{ secret: "first-line\nsecond-line" }, "line break"],
  [{ secret: "a".repeat(9000) }, "over the limit"],
  [{ auth: "path", secret: "https://kit.example/hooks/0123456789" }, "not one of its hosts"],
  [{ secret: "flour\u200bkey-0123" }, "cannot carry"],
  [{ auth: "basic" }, "user:password"],
  [{ auth: "basic", secret: "alex@juniper.example:abc" }, "password too short"],
  [{ auth: "digest" }, "auth must be"],
  [{ auth: "header:Host" }, "may not be set"],
  [{ hosts: [] }, "at least one host"],
  [{ hosts: ["*"] }, "not a host"],
  [{ module: "@vyre" }, "not a module's name"],
  [{ id: "a\0b" }, "not a credential's id"],
])("bad input %# is refused and changes nothing", async (change, why) => {
  const { vault } = setUp();
  vault.set(SUPPLIER);
  expect(() => vault.set({ ...SUPPLIER, ...change })).toThrow(coded("bad_input", why));
  await expectUsable(vault);
});

test("only an in-memory vault binds to any host, and private ones stay denied", () => {
  const { vault } = setUp();
  vault.setForAnyHost(SUPPLIER);
  expect(vault.check("bakery", "supplier", "https://kit.example:8443/").hosts).toEqual(["*"]);
  expect(() => vault.check("bakery", "supplier", "https://10.0.0.1/")).toThrow(coded("denied"));
  expect(() => setUp([memoryKey(), fileKey(folder())]).vault.setForAnyHost(SUPPLIER)).toThrow(coded("denied"));
});

test("the host reads its own secrets, which no module can name, and cannot read a module's", () => {
  const { vault } = setUp();
  vault.set(SUPPLIER);
  vault.own.set("model", "model-key-0123");
  expect([vault.own.read("model"), vault.own.read("supplier")]).toEqual(["model-key-0123", undefined]);
  expect([vault.own.list(), vault.list().length, vault.list("@vyre")]).toEqual([["model"], 1, []]);
  expect(() => vault.check("@vyre", "model", ORDERS)).toThrow(coded("bad_input"));
  expect([vault.own.remove("model"), vault.own.list()]).toEqual([true, []]);
});

test("tables from a newer Vyre are refused", () => {
  const { db, reopen } = setUp();
  db.exec("UPDATE _vyre_migrations SET format = format + 1");
  expect(reopen).toThrow(coded("newer_format"));
});
