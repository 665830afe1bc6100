import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { VyreError } from "@vyre/contract";
import { describe, expect, test, vi } from "vitest";
import { realWall } from "./home.fixture.js";
import { folderOf, notes, testHome } from "./installer.fixture.js";

const BAKERY = fileURLToPath(new URL("../../../examples/modules/bakery", import.meta.url));
const KIT = { who: "agent", name: "kit" } as const;
const noWall = async () => ({ kind: "none", reason: "namespaces are off", fix: "Install bubblewrap" }) as const;

describe.skipIf((await realWall()).kind === "none" && !process.env.CI)("behind the wall", () => {
  test("what runs is the copy that the card described, and the next open starts nothing", async () => {
    const { home, installer, note, close } = await testHome();
    const source = notes();
    const { id, card } = await installer.stage(source);
    expect(installer.list()).toEqual([]);
    rmSync(join(source, "index.js"));
    await installer.install(id);
    expect(await note("rye")).toEqual(["1.0.0", "rye"]);
    await expect(installer.install(id)).rejects.toMatchObject({ code: "not_found" });
    expect(JSON.parse(readFileSync(join(home, "modules.lock.json"), "utf8"))).toMatchObject({
      format: 2,
      modules: {
        notes: { hash: card.hash, source: { path: source }, capabilities: { tools: [{ name: "notes.add" }] } },
      },
    });

    await close();
    const again = await testHome({}, home);
    expect(again.host.tools().map(({ name }) => name)).toContain("notes.add");
    expect(again.installer.show("notes")).toMatchObject({ state: "running", awake: false, card });
  });

  test("with no harness a module is started offline: one that starts is installed, and one that throws is not", async () => {
    const { installer, add, update, note } = await testHome({ harness: undefined });
    const needs = { network: ["api.flourco.example"] };
    const fetching = notes({ needs, start: 'await ctx.fetch("https://api.flourco.example/");' });
    await expect(installer.stage(fetching)).rejects.toThrow("there is no network until the module is installed");
    await add(notes());
    await note("rye");
    await expect(update(notes({ steps: ["CREATE TABLE notes_rows (other TEXT)"] }))).rejects.toThrow("was edited");
    expect(await note()).toEqual(["1.0.0", "rye"]);
  });

  test("a tree that no longer matches does not run, until an update repairs it", async () => {
    const { installer, host, add, update, note } = await testHome();
    await add(notes());
    await note("rye");
    await host.sleep("notes");
    const file = join(installer.show("notes").dir, "index.js");
    const { atime, mtime } = statSync(file);
    writeFileSync(file, readFileSync(file, "utf8").replace("Keep", "Lose"));
    utimesSync(file, atime, mtime);

    expect(await note()).toMatchObject({ message: expect.stringContaining("files have changed") });
    expect(installer.list()).toMatchObject([{ state: "invalid" }]);
    const isUnchanged = async () => (await installer.stage(undefined, { name: "notes" })).unchanged;
    expect(await isUnchanged()).toBe(false);
    await update();
    expect([await note(), await isUnchanged()]).toEqual([["1.0.0", "rye"], true]);
  });

  test("the same files in another place become the source", async () => {
    const { installer, add } = await testHome();
    await add(notes());
    const path = notes();
    const { id, unchanged } = await installer.stage(path, { name: "notes" });
    await installer.update(id);
    expect([unchanged, installer.show("notes").source]).toEqual([false, { kind: "folder", path }]);
  });

  test("a module whose database has gone does not start afresh, until it is back or the module is added anew", async () => {
    const { installer, host, add, note } = await testHome();
    const source = notes();
    await add(source);
    await note("rye");
    await host.sleep("notes");
    const { data } = installer.show("notes");
    renameSync(data, `${data}-moved`);
    expect(await note()).toMatchObject({
      code: "damaged",
      message: expect.stringMatching(/module\.db is missing or empty/),
    });
    renameSync(`${data}-moved/module.db`, `${data}/module.db`);
    expect(await note()).toEqual(["1.0.0", "rye"]);

    await installer.remove("notes");
    rmSync(data, { recursive: true });
    await add(source);
    expect(await note()).toEqual(["1.0.0"]);
  });

  test("a database that goes while its module is awake takes no more writes, and loses none", async () => {
    const { installer, add, note } = await testHome();
    await add(notes());
    await note("rye");
    const file = `${installer.show("notes").data}/module.db`;
    renameSync(file, `${file}.moved`);
    expect(await note("spelt")).toMatchObject({ code: "damaged", message: expect.stringMatching(/while it ran/) });
    expect(await note("spelt")).toMatchObject({ code: "damaged", message: expect.stringMatching(/missing or empty/) });
    renameSync(`${file}.moved`, file);
    await expect.poll(() => note(), { timeout: 15_000 }).toEqual(["1.0.0", "rye"]);
  });

  test("an event that meets a lost database waits until it is back", async () => {
    const { installer, services, add, note } = await testHome();
    const start = `const bake = () => ctx.store.exec("INSERT INTO notes_rows VALUES ('baked')");
      return { stop: ctx.events.on("oven.done", bake) };`;
    await add(notes({ watches: { on: ["oven.done"] }, start }));
    await note("rye");
    const file = `${installer.show("notes").data}/module.db`;
    renameSync(file, `${file}.moved`);
    services.events.emit("oven", "oven.done");
    await expect.poll(() => JSON.stringify(services.logs.read("notes")), { timeout: 15_000 }).toMatch(/did not start/);
    renameSync(`${file}.moved`, file);
    await expect.poll(() => note(), { timeout: 15_000 }).toEqual(["1.0.0", "rye", "baked"]);
  });

  test("a removal that runs out of space says what it did, and can be finished", async () => {
    const { installer, vault, add, note } = await testHome();
    vi.spyOn(vault, "removeModule").mockImplementationOnce(() => {
      throw new VyreError("disk_full", "no space is left, so the write was undone");
    });
    await add(notes());
    await note("rye");
    const { data } = installer.show("notes");
    const message = expect.stringMatching(/^(?!.*undone)notes is removed, and its data is gone/);
    await expect(installer.remove("notes", { data: true })).rejects.toMatchObject({ code: "disk_full", message });
    expect([installer.list(), existsSync(data)]).toEqual([[], false]);
    expect(await installer.remove("notes", { data: true })).toMatchObject({ module: "notes" });
  });

  test("a staged copy is refused once it is edited or an hour old", async () => {
    let time = 0;
    const { home, installer } = await testHome({ now: () => time });
    const edited = await installer.stage(notes());
    appendFileSync(join(home, "scratch", readdirSync(join(home, "scratch"))[0] ?? "", "module/index.js"), "\n");
    await expect(installer.install(edited.id)).rejects.toMatchObject({ code: "invalid" });
    const old = await installer.stage(notes());
    time += 3_600_000;
    await expect(installer.install(old.id)).rejects.toMatchObject({ code: "not_found" });
  });

  test("removing takes credentials, asks and holds, and data only when asked", async () => {
    const { installer, host, gate, vault, add } = await testHome();
    await add(BAKERY);
    await vault.set({ module: "bakery", id: "supplier", secret: "not-a-real-key", hosts: ["api.flourco.example"] });
    gate.asks.add({ tool: "bakery.target", input: { target: 60 } });
    await host.call("bakery.add", { customer: "alex", items: 2 }, KIT);
    const { held = "" } = await host.call("bakery.flour", { kg: 25 }, KIT);

    const { dataKept = "" } = await installer.remove("bakery");
    expect([vault.list(), gate.asks.list(), gate.holds.get(held)?.state]).toEqual([[], [], "rejected"]);
    expect((await host.call("bakery.orders", {}, KIT)).error?.code).toBe("no_such_tool");

    const { id, warnings } = await installer.stage(BAKERY);
    expect(warnings).toEqual([expect.stringContaining("takes over the data")]);
    await installer.install(id);
    expect((await host.call("bakery.orders", {}, KIT)).data).toMatchObject({ items: 2 });
    await installer.remove("bakery");
    await installer.remove("bakery", { data: true });
    expect(existsSync(dataKept)).toBe(false);
    await expect(installer.remove("..", { data: true })).rejects.toMatchObject({ code: "not_found" });
  });

  test("a module that keeps a timer starts with the next open, unless it is turned off", async () => {
    const first = await testHome();
    await first.add(
      notes({ start: "const timer = setInterval(() => {}, 60000); return { stop: () => clearInterval(timer) };" }),
    );
    expect(await first.installer.disable("notes")).toMatchObject({ state: "off", enabled: false });
    await first.close();

    const { installer, host, note } = await testHome({}, first.home);
    expect(await note()).toMatchObject({ code: expect.any(String) });
    await installer.enable("notes");
    await expect.poll(() => host.modules()[0]?.awake, { timeout: 30_000 }).toBe(true);
  });

  test("of installs made at once, only those that fit together land", async () => {
    const { installer } = await testHome();
    const twin = notes({ name: "juno", requires: ["kit"], watches: { emits: ["oven.heated"] } });
    const sources = [twin, twin, notes({ name: "kit", requires: ["juno"] }), notes({ name: "oven" }), notes()];
    const staged = await Promise.all(sources.map((source) => installer.stage(source)));
    expect(staged[0]?.warnings).toContain("juno requires kit, and will not run until that is added");
    const outcomes = await Promise.all(
      staged.map(({ id }) => installer.install(id).then(({ module }) => module, String)),
    );
    expect(outcomes).toEqual([
      "juno",
      expect.stringContaining("installed already"),
      expect.stringContaining("kit -> juno -> kit"),
      expect.stringContaining("oven.* belong to juno"),
      "notes",
    ]);
    expect(installer.list().map(({ name, state }) => `${name} ${state}`)).toEqual(["juno failed", "notes running"]);
  });

  test("a module that fails a check leaves nothing behind", async () => {
    const { home, installer } = await testHome();
    const refusals = [
      [
        notes({ start: 'await import("node:child_process");' }),
        "check_failed",
        /index\.js:\d+:\d+: imports node:child_process/,
      ],
      [notes({ start: 'throw new Error("no oven");' }), "check_failed", /no oven/],
      [notes({ vyre: "1.9" }), "unsupported", /needs a newer Vyre/],
      [folderOf({ "README.md": "" }), "bad_source", /no module\.json/],
      [join(home, "nowhere"), "bad_source", /no folder or tarball/],
    ] as const;
    for (const [source, code, message] of refusals)
      await expect(installer.stage(source)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
    expect(readdirSync(join(home, "scratch"))).toEqual([]);
  });

  test("where the wall is gone, a module stays off until the person agrees to trust it", async () => {
    const first = await testHome();
    await first.add(notes());
    await first.close();

    const { installer, note } = await testHome({ wall: noWall }, first.home);
    expect(installer.list()).toMatchObject([{ state: "off", reason: expect.stringContaining("Install bubblewrap") }]);
    const { id, widened } = await installer.stage(undefined, { name: "notes", trusted: true });
    expect(widened).toMatchObject([{ kind: "trusted" }]);
    await expect(installer.update(id)).rejects.toMatchObject({ code: "needs_yes" });
    await installer.update(id, { consent: true });
    expect(await note()).toEqual(["1.0.0"]);
  });
});

test("with no wall, only a trusted module is added, and its card says so first", async () => {
  const { add, note } = await testHome({ wall: noWall });
  await expect(add(notes())).rejects.toMatchObject({
    code: "no_wall",
    message: expect.stringMatching(/bubblewrap.*--trusted/),
  });
  const { card } = await add(notes(), true);
  expect(card.sections[0]).toMatchObject({ id: "wall", warn: true });
  expect(await note()).toEqual(["1.0.0"]);
});
