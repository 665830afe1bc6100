import { readdirSync } from "node:fs";
import type { Database } from "@vyre/contract";
import { expect, test } from "vitest";
import { fileKey, type KeySource, memoryKey, type Vault } from "../index.js";
import { coded, expectUsable, folder, ORDERS, PASSPHRASE, SUPPLIER, setUp } from "../vault.fixture.js";

const OTHER = "another passphrase";

async function withPassphrase(key: KeySource = memoryKey()) {
  const parts = setUp(key);
  parts.vault.set(SUPPLIER);
  await parts.vault.setPassphrase(PASSPHRASE);
  return parts;
}

test("a passphrase replaces the key file, and the vault starts locked", async () => {
  const home = folder();
  const vault = (await withPassphrase(fileKey(home))).reopen();
  expect([readdirSync(home), vault.status(), vault.list().length]).toEqual([
    [],
    { source: "passphrase", state: "locked" },
    1,
  ]);
  expect(() => vault.set(SUPPLIER)).toThrow(coded("locked", "vyre vault unlock"));
  await expect(vault.unlock(OTHER)).rejects.toEqual(coded("wrong_passphrase"));
  await vault.unlock(PASSPHRASE.normalize("NFD"));
  await expectUsable(vault);
  vault.lock();
  expect(() => vault.check("bakery", "supplier", ORDERS)).toThrow(coded("locked"));
});

test("a passphrase set at the default cost, before any credential, locks the vault", async () => {
  const vault = setUp().reopen({ scryptCost: undefined });
  await vault.setPassphrase(PASSPHRASE);
  vault.lock();
  expect(() => vault.set(SUPPLIER)).toThrow(coded("locked"));
}, 30_000);

test("changing or removing a passphrase takes the current one, even while open", async () => {
  const { vault, reopen } = await withPassphrase();
  await expect(vault.setPassphrase(OTHER)).rejects.toEqual(coded("locked"));
  await expect(vault.setPassphrase("short", PASSPHRASE)).rejects.toEqual(coded("bad_input"));
  await vault.setPassphrase(OTHER, PASSPHRASE);
  await expect(vault.removePassphrase(PASSPHRASE)).rejects.toEqual(coded("wrong_passphrase"));
  await vault.removePassphrase(OTHER);
  await expectUsable(reopen());
  expect(() => vault.lock()).toThrow(coded("no_passphrase"));
});

test("of two changes at once, one wins and the other is told", async () => {
  const { vault } = await withPassphrase();
  const results = await Promise.allSettled([
    vault.setPassphrase(OTHER, PASSPHRASE),
    vault.removePassphrase(PASSPHRASE),
  ]);
  expect(results.filter(({ status }) => status === "rejected")).toMatchObject([{ reason: { code: "conflict" } }]);
  await expectUsable(vault);
});

test("reset is the way out of a forgotten passphrase", async () => {
  const vault = (await withPassphrase()).reopen();
  vault.reset();
  expect(vault.list()).toEqual([]);
  vault.set(SUPPLIER);
  await expectUsable(vault);
});

/** Lets a number of steps through to the database and the key source, then fails them all, as a crash would. */
function failingAfter(steps: { left: number }, db: Database, key: KeySource) {
  const guard = <Target extends object>(target: Target, members: string[]) =>
    new Proxy(target, {
      get(_, name) {
        if (members.includes(String(name)) && steps.left-- <= 0) throw new Error("crashed");
        const member = Reflect.get(target, name);
        return typeof member === "function" ? member.bind(target) : member;
      },
    });
  return { db: guard(db, ["prepare"]), key: guard(key, ["read", "write", "remove"]) };
}

test.each<[string, boolean, (vault: Vault) => Promise<void>]>([
  ["setting", false, (vault) => vault.setPassphrase(PASSPHRASE)],
  ["removing", true, (vault) => vault.removePassphrase(PASSPHRASE)],
])("a failure at any step of %s a passphrase loses nothing and leaves no old key", async (_, hasPassphrase, change) => {
  const sourcesSeen = new Set<string>();
  const steps = { left: -1 };
  for (let allowed = 0; steps.left < 0; allowed++) {
    const home = folder();
    const { db, vault, reopen } = hasPassphrase ? await withPassphrase(fileKey(home)) : setUp(fileKey(home));
    for (const id of ["mill", "supplier"]) vault.set({ ...SUPPLIER, id });
    steps.left = Number.POSITIVE_INFINITY;
    const doomed = reopen(failingAfter(steps, db, fileKey(home)));
    steps.left = allowed;
    await change(doomed).catch(() => {});

    const after = reopen();
    await after.unlock(PASSPHRASE);
    await expectUsable(after);
    expect(after.check("bakery", "mill", ORDERS).id).toBe("mill");
    sourcesSeen.add(after.status().source);
    if (!hasPassphrase) expect(readdirSync(home)).toHaveLength(after.status().source === "file" ? 1 : 0);
  }
  expect([...sourcesSeen].sort()).toEqual(["file", "passphrase"]);
});

test.each([undefined, OTHER])(
  "an exported key opens the database on another machine (passphrase: %s)",
  async (passphrase) => {
    const { vault, reopen } = setUp();
    vault.set(SUPPLIER);
    const backup = JSON.parse(JSON.stringify(await vault.exportKey(passphrase)));
    const key = fileKey(folder());
    const elsewhere = reopen({ key });
    expect(elsewhere.status().state).toBe("unavailable");
    await elsewhere.importKey(backup, passphrase);
    await expectUsable(reopen({ key }));
  },
);

test("a vault with a passphrase is backed up while locked, with no key", async () => {
  const { reopen } = await withPassphrase();
  const backup = await reopen().exportKey();
  expect(backup).toEqual({ format: 1, protection: "no-key" });
  const elsewhere = reopen({ key: memoryKey() });
  await elsewhere.importKey(backup);
  await elsewhere.unlock(PASSPHRASE);
  await expectUsable(elsewhere);
});

test("a key that does not belong is refused, and changes nothing", async () => {
  const [{ vault, reopen }, stranger] = [setUp(), setUp().vault];
  for (const each of [vault, stranger]) each.set(SUPPLIER);
  const wrapped = await vault.exportKey(PASSPHRASE);
  await expect(vault.importKey(await stranger.exportKey())).rejects.toEqual(coded("wrong_key"));
  await expect(vault.importKey(wrapped)).rejects.toEqual(coded("locked"));
  await expect(vault.importKey(wrapped, OTHER)).rejects.toEqual(coded("wrong_passphrase"));
  await expect(vault.importKey({ ...wrapped, cost: 40 }, PASSPHRASE)).rejects.toEqual(coded("damaged"));
  await expect(vault.importKey({ format: 2 })).rejects.toEqual(coded("newer_format"));
  await expect(vault.importKey(null)).rejects.toEqual(coded("damaged"));
  await expectUsable(reopen());
});
