import { describe, expect, it, vi } from "vitest";
import { Context, type WaterfallListener } from "../index.js";
import { settle } from "../registry.fixture.js";

const fail = (): never => {
  throw new Error("burnt");
};

describe("services", () => {
  it("has one provider for a key, which a fork may shadow", () => {
    const root = new Context();
    root.provide("oven", "gas");
    expect(() => root.scope().provide("oven", "wood")).toThrow("already has a provider");
    const fork = root.fork();
    expect(fork.get("oven")).toBe("gas");
    const remove = fork.provide("oven", "wood");
    expect([root.get("oven"), fork.fork().get("oven")]).toEqual(["gas", "wood"]);
    remove();
    expect(fork.get("oven")).toBe("gas");
    expect(() => fork.get("till")).toThrow("there is no service till");
  });
});

describe("effects", () => {
  it("runs now, and is undone once, newest first", () => {
    const ctx = new Context();
    const undone: number[] = [];
    const [, second] = [1, 2, 3].map((n) => ctx.effect(() => () => undone.push(n)));
    second?.();
    second?.();
    ctx.dispose();
    ctx.dispose();
    expect(undone).toEqual([2, 3, 1]);
    expect(() => ctx.effect(fail)).toThrow("was disposed");
  });

  it("works with using", () => {
    const ctx = new Context();
    const undo = vi.fn();
    {
      using _oven = ctx.provide("oven", "gas");
      using fork = ctx.fork();
      fork.effect(() => undo);
      expect(ctx.has("oven")).toBe(true);
    }
    expect(ctx.has("oven")).toBe(false);
    expect(undo).toHaveBeenCalledOnce();
  });

  it("refuses an async effect, whose undo would be lost", () => {
    expect(() => new Context().effect(async () => () => undefined)).toThrow("must be synchronous");
  });

  it("sweeps on past a disposer that throws", () => {
    const onError = vi.fn();
    const ctx = new Context({ onError });
    const undo = vi.fn();
    ctx.effect(() => undo);
    ctx.effect(() => fail);
    ctx.dispose();
    expect(undo).toHaveBeenCalledOnce();
    expect(onError).toHaveBeenCalledWith(new Error("burnt"), "disposing an effect");
  });

  it("disposes a parent's forks with it", () => {
    const root = new Context();
    const grandchild = root.fork().fork();
    const undo = vi.fn();
    grandchild.effect(() => undo);
    root.dispose();
    expect(undo).toHaveBeenCalledOnce();
    expect(grandchild.active).toBe(false);
  });
});

describe("events", () => {
  it("must be declared, and dispatched in their mode", async () => {
    const ctx = new Context();
    expect(() => ctx.on("baked", fail)).toThrow("event baked is not declared");
    ctx.declare("baked", "emit");
    expect(() => ctx.declare("baked", "serial")).toThrow("declared as emit");
    await expect(ctx.waterfall("baked", 1)).rejects.toThrow("declared as emit, not waterfall");
  });

  it("reach the ancestors' listeners first, and never a child's", () => {
    const root = new Context();
    const fork = root.fork();
    const heard: string[] = [];
    root.declare("baked", "emit");
    fork.on("baked", () => heard.push("fork"));
    const off = root.on("baked", () => heard.push("root"));
    fork.emit("baked");
    root.emit("baked");
    off();
    fork.emit("baked");
    expect(heard).toEqual(["root", "fork", "root", "fork"]);
  });

  it("report an emit listener that throws or rejects, and run the rest", async () => {
    const onError = vi.fn();
    const ctx = new Context({ onError });
    const last = vi.fn();
    ctx.declare("baked", "emit");
    for (const listener of [fail, async () => fail(), last]) ctx.on("baked", listener);
    ctx.emit("baked", 12);
    await settle();
    expect(last).toHaveBeenCalledWith(12);
    expect(onError).toHaveBeenCalledTimes(2);
  });

  it("let a waterfall listener pass on, replace or end", async () => {
    const ctx = new Context();
    ctx.declare("price", "waterfall");
    const listeners: WaterfallListener<number>[] = [
      (_n, next) => next(),
      (n, next) => next(n * 2),
      (n, next) => (n > 10 ? 10 : next()),
    ];
    for (const listener of listeners) ctx.on("price", listener);
    expect(await ctx.waterfall("price", 2, (n) => n + 1)).toBe(5);
    expect(await ctx.waterfall("price", 6, fail)).toBe(10);
  });

  it("take the first answer of a serial event", async () => {
    const ctx = new Context();
    ctx.declare("open", "serial");
    for (const listener of [() => undefined, async () => false, fail]) ctx.on("open", listener);
    expect(await ctx.serial("open")).toBe(false);
  });
});
