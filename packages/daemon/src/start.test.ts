import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "vitest";
import { explain } from "../../home/src/folder/format.js";
import { coded, daemonIn, folder } from "./daemon.fixture.js";
import { createClient } from "./socket/client.js";
import { reach } from "./socket/reach.js";

test("a home is private, and has one daemon however many start at once", async () => {
  const home = join(folder(), "home");
  mkdirSync(home, { mode: 0o755 });
  const tries = await Promise.allSettled(Array.from({ length: 10 }, () => daemonIn(home)));
  const refusals = tries.flatMap((each) => (each.status === "rejected" ? each.reason.code : []));
  expect(refusals).toEqual(Array(9).fill("already_running"));
  expect(statSync(home).mode & 0o777).toBe(0o700);
  expect(readdirSync(join(home, "run"))).toEqual(["owner"]);
});

test("a home far past the limit of a socket's address works", async () => {
  const { client } = await daemonIn(join(folder(), "Juniper Studio é".repeat(10), "x".repeat(150)));
  expect(await client.status()).toMatchObject({ running: true, pid: process.pid });
  expect(await client.down()).toEqual({ stopped: true });
  expect(await client.down()).toEqual({ stopped: false });
});

test("status starts nothing and makes nothing", async () => {
  const home = join(folder(), "home");
  const client = createClient({ home, command: [join(home, "absent")] });
  expect(await client.status()).toMatchObject({ running: false, pid: null });
  await expect(client.connectAgent({ needed: false })).rejects.toMatchObject(
    coded("daemon_unreachable", /no daemon is running/),
  );
  await expect(client.request("tools", {})).rejects.toMatchObject(coded("daemon_unreachable", /did not start.*absent/));
  expect(existsSync(home)).toBe(false);
});

test("a newer home is refused untouched", async () => {
  const home = folder();
  writeFileSync(join(home, "home.json"), '{"format":2}');
  await expect(daemonIn(home)).rejects.toMatchObject(coded("newer_format", /Update Vyre/));
  expect(readdirSync(home)).toEqual(["home.json"]);
});

test("a damaged database is named and left as it is, and the home is free again", async () => {
  const home = folder();
  const garbage = "not a database ".repeat(500);
  writeFileSync(join(home, "activity.db"), garbage);
  await expect(daemonIn(home)).rejects.toMatchObject(coded("damaged", /activity\.db/));
  expect(readFileSync(join(home, "activity.db"), "utf8")).toBe(garbage);
  rmSync(join(home, "activity.db"));
  expect((await (await daemonIn(home)).client.doctor()).checks).toContainEqual({
    name: "database",
    state: "ok",
    detail: "activity.db is sound",
  });
});

test("a missing activity.db is damage, until the person says to go on without it", async () => {
  const { home, daemon } = await daemonIn(folder());
  await daemon.close();
  const file = join(home, "activity.db");
  for (const lose of [() => rmSync(file), () => writeFileSync(file, "")]) {
    lose();
    await expect(daemonIn(home)).rejects.toMatchObject(coded("damaged", /activity\.db is missing.*activity\.db\.lost/));
  }
  writeFileSync(`${file}.lost`, "");
  await daemonIn(home);
  expect(existsSync(`${file}.lost`)).toBe(false);
});

test("a full disk and a file in the home's place are put in words", async () => {
  expect(explain({ code: "ENOSPC" }, "/home/alex/.vyre")).toMatchObject(coded("disk_full", /Free some/));
  const file = join(folder(), "file");
  writeFileSync(file, "");
  await expect(daemonIn(file)).rejects.toMatchObject(coded("disk_error", /Check that path/));
});

test("a client of another version is told so, and can still stop the daemon", async () => {
  const { home } = await daemonIn(folder(), { version: "1.0.0" });
  const newer = createClient({ home, version: "1.1.0" });
  await expect(newer.request("tools", {})).rejects.toMatchObject(coded("version_mismatch", /1\.0\.0/));
  expect(await newer.down()).toEqual({ stopped: true });
});

test("an on-demand daemon leaves when idle, but not with an agent there, a token out, or after up", async () => {
  const { daemon, client } = await daemonIn(folder(), { idleMs: 400 });
  const outlastsIdle = () => Promise.race([daemon.closed, delay(1000, true)]);
  const agent = await client.connectAgent();
  expect(await outlastsIdle()).toBe(true);
  await client.request("mcp.url", {});
  agent.destroy();
  expect(await outlastsIdle()).toBe(true);
  await client.request("mcp.revoke", {});
  await daemon.closed;

  const next = await daemonIn(daemon.home, { idleMs: 400 });
  expect(await next.client.request("up", {})).toMatchObject({ stays: true });
  expect(await Promise.race([next.daemon.closed, delay(1000, true)])).toBe(true);
});

test("a daemon leaves when its home is deleted, and does not bring it back", async () => {
  const { daemon, home } = await daemonIn(join(folder(), "home"));
  rmSync(home, { recursive: true });
  await daemon.closed;
  expect(existsSync(home)).toBe(false);
});

test.each([
  ["tools", "not json", "bad_input"],
  ["constructor", "{}", "not_found"],
  ["gate.show", '{"id":7}', "bad_input"],
  ["tools", '{"entrance":"deck"}', "bad_input"],
  ["tools", "x".repeat(9 * 2 ** 20), "limit"],
])("a bad request is refused, and the daemon carries on (%#)", async (name, body, code) => {
  const { home, client } = await daemonIn(folder());
  const { socket } = (await reach(home, 60_000)) ?? expect.unreachable();
  const sent = request({ createConnection: () => socket, method: "POST", path: `/api/${name}` });
  const [response] = await once(sent.on("error", () => {}).end(body), "response");
  expect(await json(response)).toMatchObject({ error: { code } });
  socket.destroy();
  expect((await client.status()).running).toBe(true);
});

test("a request past the limit is refused by name through the client too", async () => {
  const { client } = await daemonIn(folder());
  await expect(client.request("said", { words: "x".repeat(40 * 2 ** 20) })).rejects.toMatchObject(coded("limit"));
});

test("a stream that is refused says why, and one whose daemon goes says that", async () => {
  const { client, daemon } = await daemonIn(folder());
  const next = (stream) => stream[Symbol.asyncIterator]().next();
  await expect(next(client.follow("logs.follow", { module: "bakery" }))).rejects.toMatchObject(coded("not_found"));
  const changes = client.follow("changes", {});
  expect((await next(changes)).value).toEqual({ topic: "ready" });
  await daemon.close();
  await expect(next(changes)).rejects.toMatchObject(coded("daemon_unreachable"));
});
