import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { moduleFiles, openCli } from "../src/cli.fixture.js";
import { coded, expectBakeryWhole, openBakery, refusalOf } from "./bakery.fixture.js";
import { openHome } from "./home.fixture.js";
import { openStandIn } from "./stand-in.fixture.js";

/** Mounts 8 MB over a folder, in a namespace that lasts until `release`. */
async function smallDisk(folder: string) {
  mkdirSync(folder);
  const script = 'mount -t tmpfs -o size=8m,mode=700 tmpfs "$0" && echo mounted && read -r line';
  const holder = spawn("unshare", ["-Urm", "sh", "-c", script, folder], { stdio: ["pipe", "pipe", "ignore"] });
  await Promise.race([once(holder.stdout, "data"), once(holder, "close")]).catch(() => {});
  if (holder.exitCode !== null || !holder.pid) return undefined;
  const enter = ["nsenter", `--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"];
  return { enter, root: `/proc/${holder.pid}/root`, release: () => void holder.stdin.end() };
}

function fill(file: string): void {
  expect(() => appendFileSync(file, Buffer.alloc(9 * 2 ** 20))).toThrow(/ENOSPC/);
}

/** A file may have a little room left in its last page. */
async function firstRefusal(act: (round: number) => Promise<unknown>) {
  for (let round = 1; round < 100; round++) {
    const answer = await refusalOf(act(round));
    if (answer.code) return answer;
  }
}

test("on a full disk each write is refused in words, nothing is sent, and all works once there is room", async ({
  onTestFinished,
  skip,
}) => {
  const cli = openCli();
  onTestFinished(() => rmSync(cli.root, { recursive: true, force: true }));
  const disk = await smallDisk(cli.home);
  if (!disk && !process.env.CI) return skip("this machine gives no user and mount namespace for a small disk");
  if (!disk) throw new Error("CI needs unshare and user namespaces");
  const [home, supplier] = [openHome(cli, disk), await openStandIn()];
  const { request, call, callAsAgent, client } = home;
  onTestFinished(async () => {
    supplier.close();
    await client.down().finally(disk.release);
  });
  await openBakery(home, supplier);
  home.write(moduleFiles("notes", {}, ""));
  const filler = join(home.home, "filler");
  const full = coded("disk_full", /space/);

  fill(filler);
  expect(await firstRefusal((kg) => callAsAgent("bakery.flour", { kg: 100 + kg }))).toEqual(full);
  expect(await firstRefusal(() => call("bakery.add", { customer: "juno", items: 1 }))).toEqual(full);
  expect(await refusalOf(request("gate.approve", { id: "hold-1" }))).toEqual(full);
  expect(await refusalOf(request("settings.set", { key: "bakery.target", value: 60 }))).toEqual(full);
  expect(await refusalOf(home.install("notes"))).toEqual(full);
  expect(await refusalOf(request("backup", { file: join(cli.home, "home.vyre") }))).toEqual(full);
  expect(readdirSync(home.home).filter((name) => name.includes("vyre"))).toEqual([]);
  expect((await request("gate.list", {})).holds.at(-1)).toMatchObject({ id: "hold-1" });
  expect((await client.doctor()).checks).toContainEqual(expect.objectContaining({ name: "disk", state: "warn" }));
  expect(supplier.received).toEqual([]);

  rmSync(filler);
  await expectBakeryWhole(home);

  // Stopping gives back the room of the databases' logs, so the disk is filled again before the start.
  fill(filler);
  await client.down();
  fill(filler);
  expect(await refusalOf(call("bakery.today"))).toMatchObject({ message: expect.stringMatching(/no space is left/) });

  rmSync(filler);
  await expectBakeryWhole(home);
  await home.install("notes");
  expect((await request("settings.get", { key: "bakery.target" })).value).toBe(40);
  expect(await request("gate.approve", { id: "hold-1" })).toMatchObject({ data: { ordered: true } });
  expect(supplier.received).toHaveLength(1);
  expect(await home.ailments()).toEqual([]);
});
