import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { probeWall } from "@vyre/sandbox";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../daemon/src/client.js";
import { BAKERY, coded, daemonIn, folder, supplier } from "../../daemon/src/daemon.fixture.js";
import { type HomeOptions, openVyre } from "./index.js";

const wall = await probeWall();
const trusted = wall.kind === "none";
const KIT = { who: "agent", name: "kit" } as const;

async function open(home: string, options: HomeOptions = {}) {
  const vyre = await openVyre({ home, wall, keychain: false, ...options });
  onTestFinished(vyre.close);
  return vyre;
}

test("a program adds a module on consent, and an agent's order leaves only once it is approved", async () => {
  const vyre = await open(folder());
  for (const consent of [() => false, () => "no"]) {
    await expect(vyre.modules.add(BAKERY, { consent, trusted })).rejects.toMatchObject(coded("declined"));
  }
  await expect(vyre.modules.add(BAKERY)).rejects.toMatchObject(coded("bad_input", /consent/));
  expect(await vyre.modules.list()).toEqual([]);
  await vyre.modules.add(BAKERY, { consent: async (card) => card.sections.length > 0, trusted });
  const { received } = await supplier(vyre);

  for (const caller of [undefined, { name: "kit" }, { who: "agnet" }]) {
    await expect(vyre.call("bakery.flour", { kg: 1 }, caller)).rejects.toMatchObject(coded("bad_input"));
  }
  const { held } = await vyre.call("bakery.flour", { kg: 25 }, KIT);
  expect([await vyre.gate.list(), received]).toMatchObject([[{ id: held, card: { who: "the agent kit" } }], []]);
  expect(await vyre.gate.approve(held)).toHaveProperty("data");
  expect(received.map(({ body }) => JSON.parse(body).kg)).toEqual([25]);

  await vyre.close();
  await expect(vyre.tools()).rejects.toMatchObject(coded("closed"));
});

test("an open home is refused to a second opener, to a daemon and to a client", async () => {
  const { home } = await open(folder());
  await expect(open(home)).rejects.toMatchObject(coded("already_running"));
  await expect(daemonIn(home)).rejects.toMatchObject(coded("already_running"));
  await expect(createClient({ home }).request("tools", {})).rejects.toMatchObject(
    coded("already_running", new RegExp(`another program, process ${process.pid}`)),
  );
});

test("a program that never calls close ends by itself, and its home opens again with what it stored", async () => {
  const home = folder();
  const program = `const { openVyre } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
    const vyre = await openVyre({ home: process.argv[1], keychain: false });
    await vyre.request("settings.set", { key: "push.budget", value: 9 });`;
  const ran = spawnSync(process.execPath, ["--input-type=module", "-e", program, home], {
    encoding: "utf8",
    timeout: 50_000,
  });
  expect(ran).toMatchObject({ status: 0, stderr: "" });
  expect((await (await open(home)).request("settings.get", { key: "push.budget" })).value).toBe(9);
});

test("a damaged home opens for a restore alone, and is whole after it", async () => {
  const [home, file] = [folder(), join(folder(), "home.vyre")];
  const before = await open(home);
  await before.request("backup", { file });
  await before.close();
  writeFileSync(join(home, "state.db"), "not a database ".repeat(500));

  await expect(open(home)).rejects.toMatchObject(coded("damaged"));
  const vyre = await open(home, { rescue: true });
  await expect(vyre.modules.list()).rejects.toMatchObject(coded("damaged", /state\.db/));
  await vyre.request("restore", { file });
  expect(await vyre.modules.list()).toEqual([]);
});
