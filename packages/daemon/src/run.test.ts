import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { add, BAKERY, coded, daemonIn, folder, heldFlour, supplier } from "./daemon.fixture.js";
import { createClient } from "./socket/client.js";

const DAEMON = fileURLToPath(new URL("../fixtures/daemon.js", import.meta.url));

function onDemand(home: string) {
  const client = createClient({ home, command: [process.execPath, DAEMON] });
  onTestFinished(() => client.down().then(() => {}));
  return client;
}

test("ten commands at once after a kill get one daemon, and nothing acts twice", async () => {
  const client = onDemand(folder());
  await add(client, BAKERY);
  const { pid } = await client.request("status", {});
  const kill = (): undefined => void process.kill(pid, "SIGKILL");
  const { received } = await supplier(client, () => (received.length === 1 ? kill() : { id: 2 }));
  const [cutShort, waiting] = [await heldFlour(client, 1), await heldFlour(client, 2)];
  await expect(client.request("gate.approve", { id: cutShort })).rejects.toMatchObject(coded("outcome_unknown"));

  const statuses = await Promise.all(Array.from({ length: 10 }, () => client.request("status", {})));
  const [next, ...others] = new Set(statuses.map((status) => status.pid));
  expect([next === pid, others]).toEqual([false, []]);

  const answers = await Promise.all([cutShort, waiting, waiting].map((id) => client.request("gate.approve", { id })));
  expect(answers.filter(({ data }) => data)).toHaveLength(1);
  expect(received.map(({ body }) => JSON.parse(body).kg)).toEqual([1, 2]);
  expect((await client.request("gate.list", {})).unknown).toMatchObject([{ id: cutShort }]);

  await client.down();
  await vi.waitFor(() => expect(() => process.kill(Number(next), 0)).toThrow(), 30_000);
}, 180_000);

test("a daemon that cannot start tells the command why, and a restore still rescues its home", async () => {
  const { home, daemon, client: before } = await daemonIn(folder());
  const file = join(folder(), "home.vyre");
  await before.request("settings.set", { key: "push.budget", text: "9" });
  await before.request("backup", { file });
  await daemon.close();
  const garbage = "not a database ".repeat(500);
  writeFileSync(join(home, "state.db"), garbage);

  const client = onDemand(home);
  expect(await client.doctor()).toMatchObject({ ok: false, checks: [{ detail: expect.stringMatching(/state\.db/) }] });
  const { replaced } = await client.request("restore", { file });
  expect(readFileSync(join(replaced, "state.db"), "utf8")).toBe(garbage);
  expect((await client.request("settings.get", { key: "push.budget" })).value).toBe(9);
}, 180_000);
