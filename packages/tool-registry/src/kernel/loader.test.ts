import { expect, it } from "vitest";
import { Context, Loader, Service } from "../index.js";
import { boot, settle, tool } from "../registry.fixture.js";

/** A row whose service notes each step of its life, and throws at the step named by `failAt`. */
function row(id: string, steps: string[], { needs = [] as string[], failAt = "" } = {}) {
  const note = (step: string): void => {
    steps.push(`${step} ${id}`);
    if (step === failAt) throw new Error(`${id} failed`);
  };
  class Noted extends Service<{ heat?: number }> {
    static override key = id;
    static override inject = needs;
    static override configSchema = { properties: { heat: { type: "integer" } } };
    override async start(ctx: Context) {
      await settle();
      ctx.effect(() => () => note("undo"));
      note("start");
    }
    override async stop() {
      note("stop");
    }
    override async reconfigure() {
      note("reconfigure");
    }
  }
  return { id, plugin: Noted };
}

it("mounts by inject and shuts down in reverse", async () => {
  const steps: string[] = [];
  const loader = new Loader().layer([row("oven", steps, { needs: ["gas"] }), row("gas", steps)]);
  await loader.boot();
  await loader.shutdown();
  expect(steps).toEqual(["start gas", "start oven", "stop oven", "undo oven", "stop gas", "undo gas"]);
});

it("says what a stuck row needs", async () => {
  const loader = new Loader().layer([
    row("oven", [], { needs: ["gas", "air"] }),
    { ...row("gas", []), disabled: true },
  ]);
  await expect(loader.boot()).rejects.toThrow("cannot mount: oven (needs gas, air)");
});

it("undoes a row whose start throws, and the rest of that boot", async () => {
  const steps: string[] = [];
  const loader = new Loader().layer([row("gas", steps), row("oven", steps, { failAt: "start" })]);
  await expect(loader.boot()).rejects.toThrow("oven failed");
  expect(steps).toEqual(["start gas", "start oven", "undo oven", "stop gas", "undo gas"]);
  expect([loader.mounted, loader.ctx.has("oven")]).toEqual([[], false]);
});

it("checks every config before it mounts anything", async () => {
  const steps: string[] = [];
  const loader = new Loader().layer([row("gas", steps), { ...row("oven", steps), config: { heat: "high" } }]);
  await expect(loader.boot()).rejects.toThrow("row oven: config.heat must be an integer");
  loader.layer([{ id: "oven", config: { haet: 1 } }]);
  await expect(loader.boot()).rejects.toThrow("config.haet is not a known key (known: heat)");
  expect(steps).toEqual([]);
});

it("refuses a row with a misspelt key or no plugin", () => {
  expect(() => new Loader().layer([{ ...row("oven", []), disabeld: true } as never])).toThrow("row.disabeld is not");
  expect(() => new Loader().layer([{ id: "oven" }])).toThrow("row oven needs a plugin");
});

it("disposes an unloaded row even if stop throws, and can mount it again", async () => {
  const steps: string[] = [];
  const { loader, ctx } = await boot(row("oven", steps, { failAt: "stop" }));
  await expect(loader.unload("oven")).rejects.toThrow("oven failed");
  expect(steps).toEqual(["start oven", "stop oven", "undo oven"]);
  await loader.boot();
  expect(ctx.has("oven")).toBe(false);
  await loader.layer([{ id: "oven", disabled: false }]).boot();
  expect(ctx.has("oven")).toBe(true);
});

it("does not unload a row that another needs", async () => {
  const { loader } = await boot(row("gas", []), row("oven", [], { needs: ["gas"] }));
  await expect(loader.unload("gas")).rejects.toThrow("cannot unload: gas (needed by oven)");
  await expect(loader.unload("till")).rejects.toThrow("row till is not mounted");
});

it("swaps a config, and restores it if the hook throws or it does not fit", async () => {
  const { loader, ctx } = await boot(row("gas", []), {
    ...row("oven", [], { failAt: "reconfigure" }),
    config: { heat: 1 },
  });
  await loader.reconfigure("gas", { heat: 2 });
  await expect(loader.reconfigure("gas", { heat: 0.5 })).rejects.toThrow("must be an integer");
  await expect(loader.reconfigure("oven", { heat: 2 })).rejects.toThrow("oven failed");
  expect(["gas", "oven"].map((key) => ctx.get<Service>(key).config)).toEqual([{ heat: 2 }, { heat: 1 }]);
});

it("gives a row what it registers after an await", async () => {
  class Late extends Service {
    static override inject = ["tools"];
    override async start(ctx: Context) {
      await settle();
      ctx.get("tools").register(tool("late"));
    }
  }
  const { loader, tools } = await boot({ id: "late", plugin: Late });
  expect(tools.schemas()).toHaveLength(1);
  await loader.unload("late");
  expect(tools.schemas()).toEqual([]);
});

it("stops the rows of a fork that is disposed", async () => {
  const steps: string[] = [];
  const fork = new Context().fork();
  const loader = new Loader(fork).layer([row("oven", steps)]);
  await loader.boot();
  fork.dispose();
  expect(steps).toEqual(["start oven", "stop oven", "undo oven"]);
  expect(loader.mounted).toEqual([]);
});

it("refuses to reconfigure a service that has no hook", async () => {
  class Oven extends Service {
    static override key = "oven";
  }
  const { loader, ctx } = await boot({ id: "oven", plugin: Oven, config: { heat: 1 } });
  await expect(loader.reconfigure("oven", { heat: 2 })).rejects.toMatchObject({ code: "cannot_reconfigure" });
  expect(ctx.get<Service>("oven").config).toEqual({ heat: 1 });
});

it("adds a subclass's inject to its parent's", async () => {
  class Steam extends row("oven", [], { needs: ["gas"] }).plugin {
    static override inject = ["water"];
  }
  const loader = new Loader().layer([{ id: "oven", plugin: Steam }, row("water", [])]);
  await expect(loader.boot()).rejects.toThrow("cannot mount: oven (needs gas)");
  await loader.layer([row("gas", [])]).boot();
  await expect(loader.unload("gas")).rejects.toThrow("needed by oven");
});
