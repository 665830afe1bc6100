import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileKey } from "../index.js";
import { coded, expectUsable, folder, ORDERS, PASSPHRASE, SUPPLIER, setUp } from "../vault.fixture.js";

function withKeyFile() {
  const home = folder();
  const parts = setUp(fileKey(home));
  expect([parts.vault.status(), readdirSync(home)]).toEqual([{ source: "file", state: "open" }, []]);
  parts.vault.set(SUPPLIER);
  const path = join(home, readdirSync(home).join());
  return { ...parts, home, path, text: readFileSync(path, "utf8") };
}

test("the key file is private, and is made so again after a careless copy", async () => {
  const { path, text, reopen } = withKeyFile();
  expect(statSync(path).mode & 0o777).toBe(0o600);
  writeFileSync(path, `\ufeff${text.trim()}\r\n`);
  chmodSync(path, 0o644);
  await expectUsable(reopen());
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test.each([
  ["missing", undefined, "key_unavailable"],
  ["empty", "", "wrong_key"],
  ["another key", `vyre-vault-key 1 ${"ab".repeat(32)}`, "wrong_key"],
  ["newer", "vyre-vault-key 2 ab", "newer_format"],
])("a key file that is %s is reported, and nothing is destroyed", async (_, content, code) => {
  const { home, path, text, reopen } = withKeyFile();
  if (content === undefined) rmSync(path);
  else writeFileSync(path, content);
  const vault = reopen();
  expect(vault.status()).toEqual({ source: "file", state: "unavailable", problem: coded(code, path) });
  expect(() => vault.check("bakery", "supplier", ORDERS)).toThrow(coded(code));
  expect(() => vault.set({ ...SUPPLIER, id: "mill" })).toThrow(coded(code));
  await expect(vault.setPassphrase(PASSPHRASE)).rejects.toEqual(coded(code));
  expect(readdirSync(home)).toHaveLength(content === undefined ? 0 : 1);
  writeFileSync(path, text);
  await expectUsable(vault);
});

test("a lost key is replaced only once its credentials are removed", async () => {
  const { path, reopen } = withKeyFile();
  rmSync(path);
  const vault = reopen();
  vault.remove("bakery", "supplier");
  vault.set(SUPPLIER);
  await expectUsable(reopen());
});

test.each([
  "DELETE FROM vault_key",
  "UPDATE vault_key SET record = '{'",
  `UPDATE vault_key SET record = '{"id":"../a"}'`,
])("after %s no new key is made over the credentials", (damage) => {
  const { db, reopen } = withKeyFile();
  db.exec(damage);
  expect(() => reopen().set(SUPPLIER)).toThrow(coded("damaged"));
});

test("a fresh database in the same folder leaves the old one's key alone", async () => {
  const { home, reopen } = withKeyFile();
  setUp(fileKey(home)).vault.set(SUPPLIER);
  await expectUsable(reopen());
});
