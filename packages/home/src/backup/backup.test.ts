import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { create, extract } from "tar";
import { expect, test, vi } from "vitest";
import {
  add,
  BAKERY,
  coded,
  daemonIn,
  folder,
  heldFlour,
  KEY,
  KIT,
  supplier,
} from "../../../daemon/src/daemon.fixture.js";
import type { Client } from "../../../daemon/src/socket/client.js";

const order = (client: Client) => client.request("call", { tool: "bakery.add", input: { customer: "kit", items: 1 } });
const ordered = async (client: Client) => Object((await client.request("call", { tool: "bakery.orders" })).data).items;
const budget = async (client: Client) => (await client.request("settings.get", { key: "push.budget" })).value;

test("a busy home comes back whole in another folder, under the backup's passphrase", async () => {
  const { home, client } = await daemonIn(folder());
  await add(client, BAKERY);
  const { received } = await supplier(client);
  mkdirSync(join(home, "profiles", "reader"), { recursive: true });
  writeFileSync(join(home, "profiles", "reader", "profile.yml"), "allow: [bakery.orders]\n");
  await order(client);
  symlinkSync(join(home, "state.db"), join(home, "data", "bakery", "link"));

  const archive = { file: join(folder(), "home.vyre"), passphrase: "rye and spelt" };
  let taking = true;
  const taken = client.request("backup", archive).finally(() => {
    taking = false;
  });
  while (taking) expect(await order(client)).toHaveProperty("data");
  expect(await taken).toMatchObject({ modules: ["bakery"], key: "passphrase" });
  expect(statSync(archive.file).mode & 0o777).toBe(0o600);
  await expect(client.request("backup", archive)).rejects.toMatchObject(coded("bad_input", /already exists/));
  const astray = { file: join(folder(), "none/home.vyre") };
  await expect(client.request("backup", astray)).rejects.toMatchObject(coded("not_found", /no folder .*none\. Make/));

  const other = await daemonIn(folder());
  await expect(other.client.request("restore", { file: archive.file })).rejects.toMatchObject(coded("locked"));
  await other.client.request("restore", archive);
  expect(await ordered(other.client)).toBeGreaterThan(0);
  expect(existsSync(join(other.home, "data", "bakery", "link"))).toBe(false);
  expect((await other.client.request("profile.list", {})).profiles).toMatchObject([{ allow: ["bakery.orders"] }]);
  await other.client.request("call", { tool: "bakery.flour", input: { kg: 1 }, confirmed: true });
  expect(received).toMatchObject([{ headers: { authorization: `Bearer ${KEY}` } }]);
});

test("a backup under load restores a listener that has heard every event of its emitter, once", async () => {
  const { client } = await daemonIn(folder());
  const source = folder();
  const manifest = { name: "abacus", version: "1.0.0", vyre: "1", description: "Counts orders." };
  const does = { tools: [{ name: "abacus.count", summary: "count the orders" }] };
  writeFileSync(
    join(source, "module.json"),
    JSON.stringify({ ...manifest, does, watches: { on: ["bakery.order-added"] } }),
  );
  writeFileSync(
    join(source, "index.js"),
    `export default { start(ctx) {
      ctx.store.migrate(["CREATE TABLE abacus_heard (id INTEGER)"]);
      const run = () => ctx.store.db.prepare("SELECT count(*) AS n FROM abacus_heard").get();
      ctx.tool("abacus.count", { description: "Count the orders", examples: [{ input: {} }], run });
      return { stop: ctx.events.on("bakery.order-added", ({ id }) => ctx.store.exec("INSERT INTO abacus_heard VALUES (?)", [id])) };
    } };`,
  );
  for (const each of [BAKERY, source]) await add(client, each);
  await order(client);
  const file = join(folder(), "home.vyre");
  let taking = true;
  const load = [1, 2, 3].map(async () => {
    while (taking) expect(await order(client)).toHaveProperty("data");
  });
  await client.request("backup", { file }).finally(() => (taking = false));
  await Promise.all(load);

  const heardAll = () =>
    vi.waitFor(
      async () =>
        expect((await client.request("call", { tool: "abacus.count" })).data).toEqual({ n: await ordered(client) }),
      30_000,
    );
  await heardAll();
  await client.request("restore", { file });
  await heardAll();
});

test("a hold or an ask that was used after the backup does not act again, and what is replaced is kept", async () => {
  const { home, client } = await daemonIn(folder());
  await add(client, BAKERY);
  const { received } = await supplier(client);
  const id = await heldFlour(client, 25);
  await client.request("asks.add", { tool: "bakery.flour", input: { kg: 5 } });
  const file = join(folder(), "home.vyre");
  await client.request("backup", { file });
  await client.request("gate.approve", { id });
  await client.request("call", { tool: "bakery.flour", input: { kg: 5 }, ...KIT });
  await heldFlour(client, 6);
  await order(client);
  writeFileSync(join(home, "notes.txt"), "alex's own");

  const restored = await client.request("restore", { file });
  expect(restored).toMatchObject({ rejectedHolds: [id], revokedAsks: [{ input: { kg: 5 } }] });
  expect(await client.request("gate.approve", { id })).toEqual({ error: coded("not_found") });
  expect(await heldFlour(client, 5)).toBe("hold-3");
  expect([received.length, await ordered(client), existsSync(join(home, "notes.txt"))]).toEqual([2, 0, true]);
  expect(await ordered((await daemonIn(restored.replaced)).client)).toBe(1);
});

const ordersFlour = async (client: Client) =>
  (await client.request("call", { tool: "bakery.flour", input: { kg: 1 }, confirmed: true })).error?.code ?? "sent";

test("with no passphrase the key is left out: the backup restores here, twice, and elsewhere names what to set again", async () => {
  const { home, client } = await daemonIn(folder());
  await add(client, BAKERY);
  await supplier(client);
  const { token } = await client.request("mcp.url", {});
  const file = join(folder(), "home.vyre");
  expect(await client.request("backup", { file })).toMatchObject({ key: "left-out" });
  const keyFile = readdirSync(home).find((name) => name.endsWith(".key")) as string;
  const key = readFileSync(join(home, keyFile), "utf8").trim().split(" ")[2];
  expect(gunzipSync(readFileSync(file)).toString("latin1")).not.toMatch(new RegExp(`${key}|${KEY}|${token}`));

  for (const _ of [1, 2]) {
    expect(await client.request("restore", { file })).toMatchObject({ missingKeys: [] });
    expect(await ordersFlour(client)).toBe("sent");
  }
  const other = (await daemonIn(folder())).client;
  expect(await other.request("restore", { file })).toMatchObject({ missingKeys: ["bakery/supplier"] });
  await expect(other.request("mcp.url", {})).rejects.toMatchObject(coded("key_unavailable", /still works/));
  await supplier(other);
  expect(await ordersFlour(other)).toBe("sent");
});

test("a newer, cut, altered or foreign file is refused before anything is touched", async () => {
  const { home, client } = await daemonIn(folder());
  const [file, bad] = [join(folder(), "home.vyre"), join(folder(), "bad.vyre")];
  await client.request("backup", { file });
  await client.request("settings.set", { key: "push.budget", value: 9 });
  const whole = readFileSync(file);
  function repacked(name: string, content: string): Buffer {
    const cwd = folder();
    extract({ file, cwd, sync: true });
    writeFileSync(join(cwd, name), content);
    create({ file: bad, cwd, gzip: true, sync: true }, readdirSync(cwd));
    return readFileSync(bad);
  }
  for (const [bytes, code] of [
    [repacked("vyre-backup.json", '{"format":2}'), "newer_format"],
    [repacked("modules.lock.json", '{"format":99,"modules":{}}'), "newer_format"],
    [repacked("state.db", "not a database ".repeat(500)), "damaged"],
    [whole.subarray(0, -4), "damaged"],
    [whole.subarray(0, whole.length >> 1), "damaged"],
    [whole.map((byte, at) => (at === whole.length >> 1 ? ~byte : byte)), "damaged"],
    [Buffer.from("a shopping list"), "damaged"],
    [Buffer.alloc(0), "damaged"],
  ] as const) {
    writeFileSync(bad, bytes);
    await expect(client.request("restore", { file: bad })).rejects.toMatchObject({ code });
  }
  await expect(client.request("restore", { file: `${bad}.absent` })).rejects.toMatchObject(coded("not_found"));
  expect([await budget(client), existsSync(join(home, "replaced"))]).toEqual([9, false]);
});

test("a restore that was cut short is finished at the next start", async () => {
  const [old, incoming] = [await daemonIn(folder()), await daemonIn(folder())];
  await incoming.client.request("settings.set", { key: "push.budget", value: 9 });
  for (const { daemon } of [old, incoming]) await daemon.close();
  writeFileSync(join(incoming.home, "aside"), "earlier");
  renameSync(incoming.home, join(old.home, "restore.clearing"));
  const aside = join(old.home, "replaced", "earlier");
  mkdirSync(aside, { recursive: true });
  renameSync(join(old.home, "state.db"), join(aside, "state.db"));

  expect(await budget((await daemonIn(old.home)).client)).toBe(9);
  expect(readdirSync(aside)).toEqual(expect.arrayContaining(["activity.db", "state.db"]));
});

test("a module's database that has gone fails a backup and the doctor, until it is back", async () => {
  const { home, client } = await daemonIn(folder());
  await add(client, BAKERY);
  await order(client);
  const [data, archive] = [join(home, "data", "bakery"), { file: join(folder(), "home.vyre") }];
  renameSync(join(data, "module.db"), join(data, "moved"));
  const lost = /module\.db is missing or empty, though bakery/;
  expect((await client.request("doctor", {})).checks).toContainEqual({
    name: "data",
    state: "fail",
    detail: expect.stringMatching(lost),
  });
  await expect(client.request("backup", archive)).rejects.toMatchObject(coded("damaged", lost));
  expect(existsSync(archive.file)).toBe(false);

  renameSync(join(data, "moved"), join(data, "module.db"));
  await client.request("backup", archive);
  expect(await ordered(client)).toBe(1);
});
