import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "vitest";
import { explain } from "../../home/src/folder/format.js";
import { createClient } from "../../home/src/served/socket/client.js";
import { reach } from "../../home/src/served/socket/reach.js";
import { readMessage } from "../../home/src/served/socket/wire.js";
import { coded, daemonIn, folder } from "./daemon.fixture.js";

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
  await expect(client.connectAgent({ needed: false })).rejects.toMatchObject(coded("daemon_unreachable", /vyre up/));
  await expect(client.request("tools", {})).rejects.toMatchObject(coded("daemon_unreachable", /ENOENT/));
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

test("a full disk and a file in the home's place are put in words", async () => {
  expect(explain({ code: "ENOSPC" }, "/home/alex/.vyre")).toMatchObject(coded("disk_full", /Free some/));
  const file = join(folder(), "file");
  writeFileSync(file, "");
  await expect(daemonIn(file)).rejects.toMatchObject(coded("disk_error", /Check that path/));
});

test("a client of another version is told so, and can still stop the daemon", async () => {
  const { home } = await daemonIn(folder(), { version: "1.0.0" });
  const newer = createClient({ home, version: "1.1.0" });
  await expect(newer.request("tools", {})).rejects.toMatchObject(coded("version_mismatch", /1\.0\.0.*vyre down/));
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
  ["not json", "bad_input"],
  ["{}", "bad_input"],
  ['{"operation":"constructor"}', "not_found"],
  ['{"operation":"gate.show","input":{"id":7}}', "bad_input"],
  ['{"operation":"tools","input":{"entrance":"deck"}}', "bad_input"],
  ["x".repeat(9 * 2 ** 20), "limit"],
])("a bad request is refused, and the daemon carries on (%#)", async (request, code) => {
  const { home, client } = await daemonIn(folder());
  const { socket } = (await reach(home, 60_000)) ?? expect.unreachable();
  socket.write(`${request}\n`);
  expect(await readMessage(socket)).toMatchObject({ error: { code } });
  socket.destroy();
  expect((await client.status()).running).toBe(true);
});
