import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { notes, STEP_1, STEP_2, temporaryFolder, testHome } from "./installer.fixture.js";

const disk = vi.hoisted(() => ({ around: (_path: string) => {} }));

// Each step that another process could see is a rename. A copy of the home from that moment is what a kill leaves.
vi.mock("node:fs/promises", async (original) => {
  const real = await original<typeof import("node:fs/promises")>();
  async function rename(from: string, to: string): Promise<void> {
    disk.around(to);
    await real.rename(from, to);
    disk.around(to);
  }
  return { ...real, rename };
});

type Home = Awaited<ReturnType<typeof testHome>>;

async function homeWithNotes(): Promise<Home> {
  const home = await testHome();
  await home.add(notes(), true);
  await home.note("rye");
  onTestFinished(() => {
    disk.around = () => {};
  });
  return home;
}

/** What the next process finds, for each moment at which `work` could have been killed. */
async function afterEachKill({ home }: Home, work: () => Promise<unknown>, look: (next: Home) => unknown) {
  const copies: string[] = [];
  disk.around = () => {
    const copy = temporaryFolder();
    cpSync(home, copy, { recursive: true });
    copies.push(copy);
  };
  await work();
  disk.around = () => {};

  const seen = new Set<string>();
  for (const copy of copies) {
    const next = await testHome({}, copy);
    expect(existsSync(join(copy, "scratch"))).toBe(false);
    seen.add(String(await look(next)));
    await next.close();
  }
  return [...seen];
}

test("a kill during an update or a rollback leaves one version on its own data", async () => {
  const home = await homeWithNotes();
  const next = notes({ version: "2.0.0", steps: [STEP_1, STEP_2] });
  const rows = ({ note }: Home) => note();
  expect(await afterEachKill(home, () => home.update(next), rows)).toEqual(["1.0.0,rye", "2.0.0,rye"]);

  await home.note("spelt");
  const rollback = () => home.installer.rollback("notes", { consent: true });
  const withKept = async (after: Home) => [await rows(after), existsSync(join(after.home, "kept/notes"))];
  expect(await afterEachKill(home, rollback, withKept)).toEqual(["2.0.0,rye,spelt,false", "1.0.0,rye,true"]);
});

test("a kill during a removal or an install leaves all of the module or none", async () => {
  const home = await homeWithNotes();
  await home.vault.set({ module: "notes", id: "key", secret: "not-a-real-key", hosts: ["notes.example"] });
  const parts = ({ home: folder, installer, vault }: Home) => [
    installer.list().length,
    Number(existsSync(join(folder, "modules/notes"))),
    Number(existsSync(join(folder, "data/notes"))),
    vault.list().length,
  ];
  const remove = () => home.installer.remove("notes", { data: true });
  expect(await afterEachKill(home, remove, parts)).toEqual(["1,1,1,1", "0,0,0,0"]);
  expect(await afterEachKill(home, () => home.add(notes(), true), parts)).toEqual(["0,0,0,0", "1,1,0,0"]);
});

test("a full disk at the moment of an update changes nothing", async () => {
  const { home, update, note } = await homeWithNotes();
  disk.around = (path) => {
    if (path.endsWith("modules.lock.json"))
      throw Object.assign(new Error("full"), { code: "ENOSPC", syscall: "rename" });
  };
  await expect(update(notes({ version: "2.0.0", steps: [STEP_1, STEP_2] }))).rejects.toMatchObject({
    code: "disk_full",
  });
  expect(await note()).toEqual(["1.0.0", "rye"]);
  expect(readdirSync(join(home, "modules/notes"))).toHaveLength(1);
  expect(readdirSync(join(home, "snapshots"))).toEqual([]);
});
