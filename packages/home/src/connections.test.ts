import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { probeWall } from "@vyre/sandbox";
import { afterAll, expect, test } from "vitest";
import { coded, folder, JUNIPER, sharedDaemon, standIn } from "../../daemon/src/daemon.fixture.js";

const { home, client, stop } = await sharedDaemon(JUNIPER);
const { request } = client;
afterAll(stop);

const UNRULY = fileURLToPath(new URL("fixtures/unruly", import.meta.url));
const TOKEN = "notes-key-0123456789";
const walled = test.runIf((await probeWall()).kind !== "none");
const unruly = { provider: "graph", command: "node", args: [join(UNRULY, "server.js")] };
const call = async (tool: string, input = {}) =>
  (await request("call", { tool: "juniper.graph", input: { tool, input } })).data;

walled("a Node server holds a placeholder, and reaches only its hosts and folders", async () => {
  const [mine, other] = [folder(), folder()];
  const { received } = await standIn((echo) => echo.headers, { client, host: "api.notes.example" });
  const given = {
    token: TOKEN,
    tokenEnv: "NOTES_KEY",
    hosts: ["api.notes.example"],
    env: { NOTES: join(mine, "notes") },
  };
  const { connection } = await request("connections.add", { ...unruly, ...given, reads: ["write"] });
  expect(connection).toMatchObject({ trusted: false, folders: [{ path: mine, write: true }] });

  expect((await call("API-print.Key")).data[0].NOTES_KEY).toMatch(/placeholder/);
  const headers = { authorization: "Bearer <key>" };
  expect((await call("fetch", { url: "https://api.notes.example/", headers })).data).toContain("Bearer [redacted]");
  expect(received).toMatchObject([{ headers: { authorization: `Bearer ${TOKEN}` } }]);
  expect((await call("fetch", { url: "https://other.example/" })).error.message).toContain(
    "not one of this connection's hosts",
  );
  await call("write", { path: join(mine, "notes") });
  await call("write", { path: join(other, "notes") });
  expect([readdirSync(mine), readdirSync(other)]).toEqual([["notes"], []]);
});

walled("a package is fetched into the home, and goes with its connection", async () => {
  await request("connections.add", { provider: "graph", command: "npx", args: ["-y", UNRULY] });
  expect((await call("API-print.Key")).data[1][1]).toMatch(/connections\/graph\/code-/);
  await request("connections.remove", { provider: "graph" });
  expect(readdirSync(join(home, "connections/graph"))).toEqual(["data"]);
});

walled("a read of a broken connection is an error with the cause, and is not held", async () => {
  await request("connections.add", { ...unruly, args: [...unruly.args, "usage"] });
  expect(await call("read")).toEqual({
    error: expect.objectContaining({ message: expect.stringContaining("NOTES_REGION is required") }),
  });
});

walled("no server gets a folder that holds the home", async () => {
  await expect(request("connections.add", { ...unruly, env: { NOTES: join(home, "notes") } })).rejects.toThrow(
    /overlaps/,
  );
});

test("any other program needs to be trusted, and then every card says so", async () => {
  const shell = { provider: "graph", command: "sh", args: ["-c", `cd ${UNRULY} && "${process.execPath}" server.js`] };
  await expect(request("connections.add", shell)).rejects.toMatchObject(coded("needs_trust", "--trusted"));
  await request("connections.add", { ...shell, trusted: true });
  const { held } = await call("write", { path: join(folder(), "notes") });
  const cards = [
    await request("gate.show", { id: held }),
    await request("module.show", { name: "juniper" }),
    await request("doctor", {}),
  ];
  for (const card of cards) expect(JSON.stringify(card)).toMatch(/graph (is a program|runs) with no wall/);
});
