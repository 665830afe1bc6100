import fc from "fast-check";
import { lazy } from "react";
import { expect, test } from "vitest";
import { type ModuleContext, moduleWarnings, validateModules } from "./index.js";
import { descriptor, source } from "./module.fixture.js";

test("everything that published descriptors hold is accepted", () => {
  const dataSources = [
    source({ id: "tiles", endpoint: "https://tiles.example/{z}/{x}/{y}.png", cors: false }),
    source({ id: "wiki", endpoint: "https://<lang>.wiki.example/api", license: "Ask alex", attribution: "<b>kit</b>" }),
  ];
  const modules = [
    { ...descriptor("north-side", { dataSources, docs: "https://docs.example/n" }), icon: "map" },
    descriptor("south", { dataSources, Surface: lazy(async () => ({ default: () => null })) }),
    descriptor("empty", { dataSources: [], attribution: [], prompt: "", createTools: () => ({}) }),
    descriptor("modal", { modes: ["sketch", "build"], createTools: ({ mode }) => ({ [`modal_${mode}`]: {} }) }),
    descriptor("old", { docs: "tasks/feature/old.md", Surface: () => null }),
  ];
  expect(validateModules(modules)).toEqual([]);
  expect(moduleWarnings(modules)).toEqual([]);
});

test("all eleven missing fields are reported, past typebox's limit of eight errors", () => {
  const lines = validateModules([{}]);
  expect(lines).toEqual(Object.keys(descriptor()).map((key) => `modules[0].${key} is required`));
  expect(lines).toHaveLength(11);
});

test("each nested problem comes with its path", () => {
  const broken = {
    ...descriptor(),
    docs: "javascript:alert(1)",
    modes: ["sketch", "draw"],
    dataSources: [{ ...source(), cors: "yes" }, source(), null],
    settings: [
      { key: "size", label: "Size", type: "number", default: "3" },
      { key: "size", type: "colour" },
    ],
    Surface: "div",
  };
  expect(validateModules([broken])).toEqual([
    "bakery.modes[1] must be one of sketch, explore, learn, build",
    "bakery.dataSources[0].cors must be true or false",
    "bakery.dataSources[2] must be an object",
    "bakery.settings[1].label is required",
    "bakery.settings[1].type must be one of string, number, boolean",
    "bakery.Surface must be a React component",
    "bakery.docs must be a site path or an http(s) URL",
    'bakery.dataSources[1].id repeats "loaves" of bakery.dataSources[0]',
    'bakery.settings[1].key repeats "size" of bakery.settings[0]',
    "bakery.settings[0].default must be a number",
  ]);
});

test("a wrong prefix is found when only one mode shows it", () => {
  const createTools = ({ mode }: ModuleContext) => ({ [mode === "build" ? "bake" : "bakery_list"]: {} });
  expect(validateModules([descriptor("bakery", { modes: ["sketch", "build"], createTools })])).toEqual([
    'bakery.tools.bake must start with "bakery_"',
  ]);
});

test("a repeated id and a tool offered by two modules are problems", () => {
  const clash = descriptor("a", { createTools: () => ({ a_b_list: {} }) });
  expect(validateModules([clash, descriptor("a_b")])).toEqual(["a_b.tools.a_b_list is also a tool of a"]);
  expect(validateModules([descriptor(), descriptor()])).toContain(
    'modules[1].id is a duplicate: modules[0] is also "bakery"',
  );
});

test("createTools is first called with no mode, no settings and a fetch that rejects", async () => {
  const seen: ModuleContext[] = [];
  const createTools = (ctx: ModuleContext) => {
    seen.push(ctx);
    return {};
  };
  validateModules([descriptor("bakery", { createTools })]);
  expect(seen.map(({ mode }) => mode)).toEqual([undefined, "sketch", "explore", "learn", "build"]);
  expect(seen[0]?.settings).toEqual({});
  await expect(seen[0]?.fetch("https://api.northwind.example")).rejects.toMatchObject({ code: "offline" });
});

test("a createTools that throws or is async is one problem", () => {
  const fail = () => {
    throw new Error("no oven");
  };
  expect(validateModules([descriptor("a", { createTools: fail })])).toEqual(["a.createTools threw: no oven"]);
  expect(validateModules([{ ...descriptor("a"), createTools: async () => fail() }])).toEqual([
    "a.createTools must return an object of tools, synchronously",
  ]);
});

test("a secret setting is a warning and no problem", () => {
  const modules = [descriptor("a", { settings: [{ key: "token", label: "Token", type: "string", secret: true }] })];
  expect(validateModules(modules)).toEqual([]);
  expect(moduleWarnings(modules)).toEqual(["a.settings[0] is secret, but any script on the page can read it"]);
});

test("values that throw when they are read are reported, and the next module is still checked", () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const getter = Object.defineProperty(descriptor(), "label", {
    get() {
      throw proxy;
    },
  });
  expect(validateModules(proxy)).toEqual([expect.stringContaining("modules cannot be read")]);
  expect(validateModules([proxy, getter, 7])).toEqual([
    expect.stringContaining("modules[0] cannot be read"),
    "bakery cannot be read: a value that cannot be read",
    "modules[2] must be an object",
  ]);
});

test("it answers with lines for anything at all, in any field", () => {
  const anything = fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true, withSparseArray: true });
  const key = fc.constantFrom(...Object.keys(descriptor()), "settings", "Surface");
  fc.assert(
    fc.property(anything, key, (value, key) => {
      const lines = [value, [value], [{ ...descriptor(), [key]: value }]].flatMap(validateModules);
      expect(lines.length).toBeGreaterThan(0);
      expect(lines.filter((line) => line.includes("cannot be read"))).toEqual([]);
    }),
    { seed: 6, numRuns: 300 },
  );
});
