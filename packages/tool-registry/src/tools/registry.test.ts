import * as Type from "typebox";
import { describe, expect, expectTypeOf, it, vi } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { AllowList, Context, Failure, Veto } from "../index.js";
import { boot, call, tool } from "../registry.fixture.js";

const KG = { type: "object", required: ["kg"], properties: { kg: { type: "integer", minimum: 1 } } } as const;

describe("register", () => {
  it("lists tools in order, with cautious defaults", async () => {
    const { tools } = await boot();
    tools.register(tool("b", { params: KG }));
    tools.register(tool("a"));
    expect(tools.schemas()).toEqual([
      { name: "b", description: "The b tool", parameters: KG },
      { name: "a", description: "The a tool", parameters: {} },
    ]);
    expect(tools.fetch("a")).toMatchObject({ mutating: false, approval: "never", concurrency: "serial" });
  });

  it("refuses a duplicate name, and an old disposer never removes a newer tool", async () => {
    const { tools } = await boot();
    const first = tools.register(tool("a"));
    expect(() => tools.register(tool("a"))).toThrow("a tool named a is already registered");
    first();
    tools.register(tool("a", { handler: () => "second" }));
    first();
    expect((await tools.execute(call("a"))).content).toBe("second");
  });

  it.each([
    [{ approval: "alwys" }, 'approval must be one of "never", "policy", "always"'],
    [{ aproval: "always" }, "aproval is not a known key"],
    [{ mutating: "yes" }, "mutating must be true or false"],
    [{ concurrency: "paralel" }, "concurrency must be one of"],
    [{ handler: "run" }, "handler must be a function"],
    [{ params: { path: { type: "string" } } }, "params must be one schema"],
    [{ params: { type: "objct" } }, "params.type must be one of"],
    [{ params: { properties: { a: { pattern: "(" } } } }, "params"],
  ])("refuses the bad metadata %j", async (bad, message) => {
    const { tools } = await boot();
    expect(() => tools.register(tool("a", bad as never))).toThrow(`cannot register a: ${message}`);
  });

  it.each([
    ["a zod schema", z.object({ kg: z.number() })],
    ["a zod 3 schema", z3.object({ kg: z3.number() })],
    ["a zod shape", { kg: z3.number() }],
    ["zod under a property", { type: "object", properties: { kg: z.number().min(1) } }],
  ])("refuses %s as params", async (_, params) => {
    const { tools } = await boot();
    expect(() => tools.register(tool("a", { params }))).toThrow("holds a zod schema. Convert it");
  });

  it("takes amounts in cents and addresses as browsers do, and keeps the schema's other checks", async () => {
    const { tools } = await boot();
    const params = {
      type: "object",
      properties: {
        usd: { anyOf: [{ type: "null" }, { type: "number", multipleOf: 0.01 }] },
        enum: { format: "uri" },
        kind: { const: { format: "uri" } },
        boxes: Type.Refine(Type.Number({ multipleOf: 2 }), (count) => count !== 4),
      },
    };
    tools.register(tool("a", { params }));
    const errorOf = async (args) => (await tools.execute(call("a", { args }))).error;
    const fits = {
      usd: 4500000.07,
      enum: "https://tiles.example/b\u00e4ckerei/{z}",
      kind: { format: "uri" },
      boxes: 2,
    };
    expect(await errorOf(fits)).toBeNull();
    expect(await errorOf({ usd: 4500000.075 })).toContain("args.usd must be a multiple of 0.01");
    expect(await errorOf({ enum: "juniper" })).toContain("args.enum must be a URL");
    expect(await errorOf({ boxes: 4 })).toContain("args.boxes");
    expect(tools.fetch("a").params.properties.enum).toEqual({ format: "uri" });
  });

  it("checks arguments against the JSON Schema that zod generates", async () => {
    const { tools } = await boot();
    tools.register(tool("a", { params: z.toJSONSchema(z.object({ kg: z.number() })) }));
    expect((await tools.execute(call("a"))).error).toBe("invalid arguments for a: args.kg is required");
  });

  it("lets a tool die with the scope that registered it", async () => {
    const { ctx, tools } = await boot();
    const fork = ctx.fork();
    fork.get("tools").register(tool("implied"));
    tools.register(tool("stated", { ctx: fork }));
    tools.register(tool("stays"));
    fork.dispose();
    expect(tools.schemas().map(({ name }) => name)).toEqual(["stays"]);
  });
});

describe("execute", () => {
  it("types and checks arguments from params", async () => {
    const { tools } = await boot();
    tools.register({
      name: "flour",
      description: "Order flour",
      params: KG,
      handler({ kg }) {
        expectTypeOf(kg).toEqualTypeOf<number>();
        return kg * 2;
      },
    });
    const run = (args: unknown) => tools.execute(call("flour", { args }));
    expect(await run({ kg: 2 })).toEqual({ id: "c1", content: 4, error: null });
    expect((await run({})).error).toBe("invalid arguments for flour: args.kg is required");
    expect((await run({ kg: "2" })).error).toContain("args.kg must be an integer");
    expect((await run(null)).error).toContain("args must be an object");
  });

  it.each([
    [new Failure("no flour"), "no flour"],
    [new RangeError("too hot"), "RangeError: too hot"],
    [new (class OvenError extends Error {})("cold"), "OvenError: cold"],
    ["plain", "Error: plain"],
  ])("words a thrown %s", async (thrown, error) => {
    const { tools } = await boot();
    tools.register(tool("a", { handler: () => Promise.reject(thrown) }));
    expect(await tools.execute(call("a"))).toEqual({ id: "c1", content: null, error });
  });

  it("answers an error for an unknown tool or a malformed call", async () => {
    const { tools } = await boot();
    expect((await tools.execute(call("nope"))).error).toBe("unknown tool: nope");
    expect((await tools.execute({ id: "c1" } as never)).error).toBe("a call needs the name of a tool");
  });

  it("gives the handler the call's own session, whatever arguments and listeners say", async () => {
    const { ctx, tools } = await boot();
    tools.register(tool("who", { handler: (_args, { sessionId }) => sessionId }));
    ctx.on("tools/pre_execute", (given, next) => next({ ...given, sessionId: "s3" }));
    expect((await tools.execute(call("who", { args: { sessionId: "s2" } }))).content).toBe("s1");
  });

  it("runs the three waterfalls in order, each able to rewrite", async () => {
    const { ctx, tools } = await boot();
    tools.register(tool("flour", { params: KG, handler: (args) => JSON.stringify(args) }));
    ctx.on("tools/post_execute", (result, next) => next({ ...result, content: `${result.content}!` }));
    ctx.on("tools/execute", (given, next) => next({ ...given, args: { kg: Number(given.args.kg) - 1 } }));
    ctx.on("tools/pre_execute", (given, next) => next({ ...given, name: "flour" }));
    expect((await tools.execute(call("alias", { args: { kg: 3 } }))).content).toBe('{"kg":2}!');
    expect((await tools.execute(call("alias", { args: { kg: 1 } }))).error).toContain("args.kg must be >= 1");
  });

  it("skips the handler and post_execute for a veto and for a denial", async () => {
    const { ctx, tools } = await boot();
    const reached = vi.fn();
    for (const name of ["a", "b"]) tools.register(tool(name, { handler: reached }));
    AllowList.install(ctx, ["a"]);
    ctx.on("tools/pre_execute", ({ name }, next) => (name === "a" ? new Veto("closed") : next()));
    ctx.on("tools/post_execute", reached);
    expect((await tools.execute(call("a"))).error).toBe("closed");
    expect((await tools.execute(call("b"))).error).toBe("b is not on the allow list");
    expect(reached).not.toHaveBeenCalled();
  });

  it.each(["pre_execute", "execute", "post_execute"])(
    "fails closed when a %s listener answers nothing",
    async (stage) => {
      const { ctx, tools } = await boot();
      tools.register(tool("a"));
      ctx.on(`tools/${stage}`, () => undefined);
      expect(await tools.execute(call("a"))).toMatchObject({
        content: null,
        error: expect.stringContaining("must return"),
      });
    },
  );

  it("refuses a context that is disposed or foreign", async () => {
    const { ctx, tools } = await boot();
    tools.register(tool("a"));
    const fork = ctx.fork();
    fork.dispose();
    expect((await tools.execute(call("a"), { ctx: fork })).error).toContain("was shut down");
    expect((await tools.execute(call("a"), { ctx: new Context() })).error).toContain("outside the registry's");
  });
});
