import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { probeWall } from "@vyre/sandbox";
import { openDatabase } from "@vyre/store";
import { describe, expect, test } from "vitest";
import { daemonIn, folder, KIT, standIn } from "../daemon.fixture.js";
import type { Client } from "../socket/client.js";
import { SAMPLE } from "./sample-home.fixture.js";

const HOMES = fileURLToPath(new URL("../../fixtures/homes", import.meta.url));
const versions = readdirSync(HOMES)
  .filter((name) => !name.startsWith("."))
  .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
const hasWall = (await probeWall()).kind !== "none" || Boolean(process.env.CI);
const open = (home: string) => daemonIn(home, { now: () => SAMPLE.at + 60_000 });

/** Always a copy: opening a home may migrate it. */
function copyOf(version: string): string {
  const home = folder();
  cpSync(join(HOMES, version, "home"), home, { recursive: true });
  return home;
}

async function expectRecords({ request }: Client): Promise<void> {
  expect((await request("module.list", {})).modules).toMatchObject([
    { name: "pantry", version: "1.1.0", state: "running" },
  ]);
  expect((await request("gate.list", { all: true })).holds.slice(1)).toMatchObject([
    { id: "hold-2", state: "rejected", reason: "too much" },
    {
      id: "hold-1",
      state: "approved",
      outcome: "done",
      content: { kg: 10 },
      original: { kg: 25 },
      sent: [{ method: "POST" }],
    },
  ]);
  expect((await request("vault.list", {})).credentials).toMatchObject([{ id: "supplier", hosts: [SAMPLE.host] }]);
  expect((await request("hosts.list", {})).hosts).toEqual([
    { host: SAMPLE.host, origin: "https://staging.flourco.example" },
  ]);
  expect((await request("settings.get", { key: "pantry.shelves" })).value).toBe(8);
  expect((await request("settings.get", { key: "pantry.shelves", project: "juniper" })).value).toBe(2);
  expect((await request("memory.search", { words: "spelt" })).rows).toMatchObject([{ from: "module:pantry" }]);
  expect((await request("spend", {})).today).toMatchObject([{ module: "pantry", spentUsd: 0.02 }]);
  expect((await request("watchers.list", {})).watchers).toMatchObject([{ id: "rye", on: true }]);
  expect((await request("notices", {})).notices).toMatchObject([{ module: "pantry", kind: "watcher" }]);
  expect((await request("events", { type: "pantry.*" })).events).toMatchObject([
    { payload: { item: "rye" } },
    { payload: { item: "spelt" } },
  ]);
  expect((await request("logs", { module: "pantry" })).lines).toMatchObject([
    { message: "shelved rye" },
    { message: "shelved spelt" },
  ]);
  expect((await request("audit", { hold: "hold-2" })).entries).toContainEqual(
    expect.objectContaining({ action: "rejected" }),
  );
  expect((await request("model.show", {})).model).toMatchObject({
    model: "juno",
    outputUsdPerMillion: 2,
    hasKey: true,
  });
  expect((await request("connections.list", {})).connections).toMatchObject([
    { provider: "flourco", reads: ["prices"], hasToken: true },
  ]);
  expect((await request("hooks.list", {})).hooks).toEqual(["pantry.delivered"]);
  expect(JSON.stringify(await request("profile.show", { name: "reader" }))).toContain("pantry.list");
  expect((await request("doctor", {})).checks.filter(({ state }) => state === "fail")).toEqual([]);
}

/** The module's data, its undo entries, and the version and data from before its update. */
async function expectModule({ request }: Client): Promise<void> {
  const shelf = async () => (await request("call", { tool: "pantry.list" })).data;
  expect(await shelf()).toEqual(["rye", "spelt"]);
  await request("undo.run", { id: 1 });
  expect(await shelf()).toEqual(["spelt"]);
  expect(await request("module.rollback", { name: "pantry", consent: true, restoreData: true })).toMatchObject({
    version: "1.0.0",
  });
  expect(await shelf()).toEqual(["rye"]);
}

async function supplierOf(client: Client) {
  const { received } = await standIn(() => ({}), { client, host: SAMPLE.host });
  return () => received.map(({ body, headers }) => [JSON.parse(body).kg, headers.authorization]);
}

const sent = (...amounts: number[]) => amounts.map((kg) => [kg, `Bearer ${SAMPLE.secret}`]);

describe.runIf(hasWall).each(versions)("what version %s wrote", (version) => {
  test("opens whole as a home, where a waiting hold and both asks still act", async () => {
    const { client } = await open(copyOf(version));
    await expectRecords(client);
    const orders = await supplierOf(client);
    await client.request("gate.approve", { id: "hold-3" });
    const order = (kg: number) => client.request("call", { tool: "pantry.order", input: { kg }, ...KIT });
    for (const kg of [7, 5]) await order(kg);
    expect(await order(7)).toEqual({ held: "hold-4" });
    expect(orders()).toEqual(sent(30, 7, 5));
    await expectModule(client);
  });

  test("is restored whole from its backup", async () => {
    const { client } = await open(folder());
    const restored = await client.request("restore", {
      file: join(HOMES, version, "home.vyre"),
      passphrase: SAMPLE.passphrase,
    });
    expect(restored).toMatchObject({ rejectedHolds: ["hold-3"], revokedAsks: { length: 2 } });
    await expectRecords(client);
    const orders = await supplierOf(client);
    await client.request("call", { tool: "pantry.order", input: { kg: 1 }, confirmed: true });
    expect(orders()).toEqual(sent(1));
    await expectModule(client);
  });
});

function formatsOf(home: string) {
  const formatIn = (file: string) => JSON.parse(readFileSync(join(home, file), "utf8")).format;
  const steps = ["state.db", "activity.db"].map((file) => {
    const db = openDatabase(join(home, file));
    const rows = db.prepare("SELECT owner, max(step) AS steps FROM _vyre_migrations GROUP BY owner").all();
    db.close();
    return rows;
  });
  return { home: formatIn("home.json"), lock: formatIn("modules.lock.json"), steps };
}

test("the newest sample has today's formats. If not, add one with: npm run fixture:home -- <version>", async () => {
  const { home, daemon } = await open(folder());
  await daemon.close();
  expect(formatsOf(copyOf(String(versions.at(-1))))).toEqual(formatsOf(home));
});

test("the tables of each part are refused when a newer Vyre has added a step", async () => {
  const home = copyOf(String(versions.at(-1)));
  function change(file: string, statement: string, owner: unknown): void {
    const db = openDatabase(join(home, file));
    db.prepare(statement).run(String(owner));
    db.close();
  }
  const { steps } = formatsOf(home);
  for (const [index, file] of ["state.db", "activity.db"].entries()) {
    for (const { owner } of steps[index] ?? []) {
      change(file, "INSERT INTO _vyre_migrations VALUES (?, 1000, 1, '')", owner);
      await expect(open(home)).rejects.toMatchObject({
        code: "newer_format",
        message: expect.stringContaining(`${owner} tables`),
      });
      change(file, "DELETE FROM _vyre_migrations WHERE owner = ? AND step = 1000", owner);
    }
  }
  if (hasWall) await expectRecords((await open(home)).client);
});
