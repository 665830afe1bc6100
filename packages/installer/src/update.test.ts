import { existsSync, lstatSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { realWall } from "./home.fixture.js";
import { folderOf, notes, STEP_1, STEP_2, testHome } from "./installer.fixture.js";

describe.skipIf((await realWall()).kind === "none" && !process.env.CI)("updates", () => {
  test("staying up, drawing in the Deck and adding a command each widen, once", async () => {
    const { installer, add } = await testHome();
    await add(notes());
    const kinds = async (more: object) =>
      (await installer.stage(notes(more), { name: "notes" })).widened.map(({ kind }) => kind);
    expect(
      await kinds({
        start: "const timer = setInterval(() => {}, 60_000); return { stop: () => clearInterval(timer) };",
      }),
    ).toEqual(["awake"]);
    const more = {
      "x-keep-awake": true,
      shows: { deck: ["now:notes.add"] },
      does: { commands: [{ verb: "add", tool: "notes.add" }] },
    };
    const { id, widened } = await installer.stage(notes(more), { name: "notes" });
    expect(widened.map(({ kind }) => kind)).toEqual(["slot", "command", "awake"]);
    await expect(installer.update(id)).rejects.toMatchObject({ code: "needs_yes" });
    await installer.update(id, { consent: true });
    expect(await kinds({ ...more, version: "1.1.0" })).toEqual([]);
  });

  test("one that widens waits for consent, as does a rollback that widens", async () => {
    const { installer, host, add, update, note } = await testHome();
    await add(notes({ add: { reach: "asked" } }));
    const { id, widened, from } = await installer.stage(notes({ version: "1.1.0" }), { name: "notes" });
    const late = await installer.stage(notes({ version: "1.0.1", add: { reach: "asked" } }), { name: "notes" });
    expect([from, widened]).toMatchObject(["1.0.0", [{ kind: "reach", name: "notes.add", to: "anyone" }]]);
    await expect(installer.update(id)).rejects.toMatchObject({ code: "needs_yes" });
    expect(await note()).toEqual(["1.0.0"]);

    let told = false;
    host.onToolsChanged(() => {
      told = true;
    });
    await installer.update(id, { consent: true });
    expect([await note(), told]).toEqual([["1.1.0"], true]);
    await expect(installer.update(late.id)).rejects.toMatchObject({ code: "stale" });

    await update(notes({ version: "1.2.0", add: { reach: "asked" } }));
    await expect(installer.rollback("notes")).rejects.toMatchObject({ code: "needs_yes" });
  });

  test("one that fails leaves the old version on its old data", async () => {
    const { home, installer, add, update, note } = await testHome();
    await add(notes());
    await note("rye");
    await note("rye");
    const failing = [
      { steps: [STEP_1, STEP_2, "CREATE UNIQUE INDEX notes_once ON notes_rows (text)"] },
      { steps: ["CREATE TABLE notes_rows (text TEXT, edited TEXT)"] },
    ];
    for (const how of failing) {
      await expect(update(notes({ version: "2.0.0", ...how }))).rejects.toMatchObject({ code: "update_failed" });
      expect(await note()).toEqual(["1.0.0", "rye", "rye"]);
    }
    expect(installer.get("notes")?.previous).toBeUndefined();
    expect(readdirSync(join(home, "modules/notes"))).toHaveLength(1);
    expect(readdirSync(join(home, "scratch"))).toEqual([]);
  });

  test("one that migrates and then fails only for real is taken back", async () => {
    const { services, add, update, note } = await testHome();
    const setting = { key: "notes.strict", label: "Strict", type: "bool", default: false } as const;
    await add(notes({ settings: [setting] }));
    await note("rye");
    services.settings.set(setting, true);
    const start = 'if (await ctx.settings.get("notes.strict")) throw new Error("too strict");';
    const next = notes({ version: "2.0.0", settings: [setting], steps: [STEP_1, STEP_2], start });
    await expect(update(next)).rejects.toThrow(/too strict.*1\.0\.0 stays/);
    expect(await note()).toEqual(["1.0.0", "rye"]);
  });

  test("one that is killed after its first answer stays, and so does what it stored", async () => {
    const { host, add, update, note } = await testHome();
    await add(notes());
    host.wake = async () => {
      await note("rye");
      throw Object.assign(new Error("notes stopped as soon as it had started"), { code: "crashed" });
    };
    await update(notes({ version: "2.0.0", steps: [STEP_1, STEP_2] }));
    expect(await note()).toEqual(["2.0.0", "rye"]);
  });

  test("a rollback with no migration keeps the newer data, and asks nothing", async () => {
    const { installer, add, update, note } = await testHome();
    await add(notes());
    await update(notes({ version: "1.1.0" }));
    await note("rye");
    expect(await installer.rollback("notes")).toEqual({
      module: "notes",
      version: "1.0.0",
      from: "1.1.0",
      widened: [],
    });
    expect(await note()).toEqual(["1.0.0", "rye"]);
    await expect(installer.rollback("notes")).rejects.toMatchObject({ code: "not_found" });
  });

  test("a rollback across a migration asks, restores the copy and keeps the newer data aside", async () => {
    const { home, installer, add, update, note } = await testHome();
    await add(notes());
    await note("rye");
    symlinkSync(folderOf({ "private.txt": "not the module's" }), join(home, "data/notes/link"));
    await update(notes({ version: "2.0.0", steps: [STEP_1, STEP_2] }));
    await note("spelt");

    await expect(installer.rollback("notes")).rejects.toMatchObject({ code: "needs_yes" });
    expect(await note()).toEqual(["2.0.0", "rye", "spelt"]);
    const { keptAside = "" } = await installer.rollback("notes", { consent: true });
    expect(await note()).toEqual(["1.0.0", "rye"]);
    expect(existsSync(join(keptAside, "module.db"))).toBe(true);
    expect(lstatSync(join(home, "data/notes/link")).isSymbolicLink()).toBe(true);
  });

  test("calls made during an update are all answered, and none is lost", async () => {
    const { installer, add, note } = await testHome();
    await add(notes());
    const { id } = await installer.stage(notes({ version: "2.0.0", steps: [STEP_1, STEP_2] }), { name: "notes" });
    const written: string[] = [];
    const updating = installer.update(id);
    while (installer.staged(id)) {
      written.push(`loaf ${written.length}`);
      await note(written.at(-1));
    }
    await updating;
    expect(await note()).toEqual(["2.0.0", ...written]);
  });
});
