import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "@vyre/store";
import { expect, test } from "vitest";
import { openRecords } from "../../../home/src/records.js";
import { createSettings, ownSettings } from "../../../services/src/index.js";
import { coded, daemonIn, folder } from "../daemon.fixture.js";

const everyByte = (home: string): string =>
  readdirSync(home, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), "latin1") : []))
    .join();

const admits = async ({ url, token }: { url: string; token: string }) =>
  (await fetch(url, { method: "POST", headers: { authorization: `Bearer ${token}`, connection: "close" } })).status !==
  401;

test("a webhook's token that outlived its module is dropped at the next start, and no other token is", async () => {
  const home = folder();
  const db = openDatabase(join(home, "state.db"));
  for (const door of ["hook:juniper.paid", "mcp"]) openRecords(db).tokens.set(door, `${door}-kept-0123456789`);
  db.close();

  const { client } = await daemonIn(home);
  expect((await client.request("hooks.list", {})).hooks).toEqual([]);
  expect((await client.request("mcp.url", {})).token).toBe("mcp-kept-0123456789");
  expect(everyByte(home)).not.toContain("kept-0123456789");
});

test("a secret setting is in no file, one that was in the clear included, and is listed while the vault is locked", async () => {
  const [home, key, topic] = [folder(), "push.ntfy", "https://ntfy.example/alex-0123456789"];
  const db = openDatabase(join(home, "state.db"));
  createSettings({ db }).set(ownSettings()[key], topic);
  db.close();

  const { client } = await daemonIn(home);
  expect(everyByte(home)).not.toContain("alex-0123456789");
  await client.request("vault.passphrase", { passphrase: "rye and spelt" });
  await client.request("vault.lock", {});
  expect((await client.request("settings.get", { key })).value).toBe("********");
  await client.request("vault.reset", {});
  expect((await client.request("settings.get", { key })).value).toBe("");
});

test("a token is in no file, and works while the vault is locked", async () => {
  const { home, client } = await daemonIn(folder());
  const issued = await client.request("mcp.url", {});
  expect(everyByte(home)).not.toContain(issued.token);
  await client.request("vault.passphrase", { passphrase: "rye and spelt" });
  await client.request("vault.lock", {});
  expect(await admits(issued)).toBe(true);
  await expect(client.request("mcp.url", { rotate: true })).rejects.toMatchObject(coded("locked"));
  expect(await admits(issued)).toBe(true);
});

test("a restore revives no token that was revoked or rotated since, even of a damaged home, and keeps the new one", async () => {
  const { home, client, daemon } = await daemonIn(folder());
  const issue = (agent: string, rotate = false) => client.request("mcp.url", { agent, rotate });
  const [kept, revoked, rotated] = [await issue("alex"), await issue("kit"), await issue("juno")];
  const file = join(folder(), "home.vyre");
  await client.request("backup", { file });
  await client.request("mcp.revoke", { agent: "kit" });
  const renewed = await issue("juno", true);

  expect(await client.request("restore", { file })).toMatchObject({ revokedTokens: ["mcp:kit:"] });
  expect(await Promise.all([kept, revoked, rotated, renewed].map(admits))).toEqual([true, false, false, true]);
  expect(await issue("juno")).toEqual(renewed);

  await daemon.close();
  writeFileSync(join(home, "state.db"), "not a database ".repeat(500));
  await (await daemonIn(home, { rescue: true })).client.request("restore", { file });
  expect(await Promise.all([kept, revoked, rotated].map(admits))).toEqual([true, false, false]);
});
