import { expect, test, vi } from "vitest";
import { createRegistry, createTestContext, docsUrl, endpointHost } from "./index.js";
import { descriptor } from "./module.fixture.js";

const modules = [
  descriptor("a", { prompt: "\n A. ", settings: [{ key: "size", label: "Size", type: "number", default: 3 }] }),
  descriptor("b", { prompt: "  ", modes: ["sketch", "build"] }),
  descriptor("c", { prompt: "C.", defaultEnabled: false }),
];

function storageOf(items: Record<string, string> = {}) {
  return {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Reflect.set(items, key, value),
  };
}

test("a module counts when it is enabled and lists the mode", () => {
  const registry = createRegistry(modules);
  expect(Object.keys(registry.tools("sketch"))).toEqual(["a_list", "b_list"]);
  expect(registry.credits("build")).toEqual(["Data: b"]);
  expect(registry.tools("learn")).toEqual({});
  registry.setEnabled("c", true);
  expect(registry.prompt("sketch")).toBe("A.\n\nC.");
  expect(registry.prompt("sketch", { enabled: new Set(["c"]) })).toBe("C.");
});

test("a wrong prefix, a duplicate tool and a duplicate id throw", () => {
  const offering = (name: string) => descriptor("a", { createTools: () => ({ [name]: {} }) });
  expect(() => createRegistry([offering("list")]).tools("sketch")).toThrow('must start with "a_"');
  expect(() => createRegistry([offering("a_b_list"), descriptor("a_b")]).tools("sketch")).toThrow("duplicate tool");
  expect(() => createRegistry([descriptor(), descriptor()])).toThrow('two modules are "bakery"');
});

test("a context holds the module's own settings without defaults, and the host's capabilities", async () => {
  const registry = createRegistry(modules);
  expect(registry.context("a", "sketch").settings).toEqual({});
  registry.setSetting("a", "size", 5);
  const runApp = () => true;
  const ctx = registry.context("a", "sketch", { runApp, fetch: async () => new Response("hello") });
  expect(ctx).toMatchObject({ mode: "sketch", settings: { size: 5 }, credits: ["Data: a", "Data: b"], runApp });
  expect(await (await ctx.fetch("https://api.northwind.example")).text()).toBe("hello");
  expect(registry.context("b", "sketch").settings).toEqual({});
  expect(() => registry.setSetting("a", "size", "5")).toThrow("a.size must be a number");
  expect(() => registry.setSetting("a", "colour", 1)).toThrow('no setting "colour"');
});

test("choices outlive the registry in its storage, and listeners hear of them until undone", () => {
  const storage = storageOf({ "studio.module.a": '{"size":9}', "studio.module.b": "{damaged" });
  const first = createRegistry(modules, { storage });
  const listener = vi.fn();
  const undo = first.subscribe(listener);
  first.setEnabled("a", false);
  undo();
  first.setEnabled("c", true);
  expect(listener).toHaveBeenCalledTimes(1);
  const second = createRegistry(modules, { storage });
  expect([...second.enabled()]).toEqual(["b", "c"]);
  expect([second.settingsFor("a"), second.settingsFor("b")]).toEqual([{ size: 9 }, {}]);
});

test("switches saved in a newer format are refused", () => {
  const storage = storageOf({ "studio.module-switches": '{"version":2}' });
  expect(() => createRegistry(modules, { storage }).setEnabled("a", true)).toThrow("newer version");
});

test.each([
  ["/modules/a", "https://docs.example/modules/a"],
  ["tasks/feature/a.md#use", "https://docs.example/modules/a#use"],
  ["/modules/a#read.md", "https://docs.example/modules/a#read.md"],
  ["http://juniper.example/README.md", "http://juniper.example/README.md"],
  ["javascript:alert(1)", undefined],
  [" Java\tScript:alert(1)", undefined],
  ["data:text/html,hi", undefined],
])("docs %j resolve to %s", (docs, url) => {
  expect(docsUrl(docs, "https://docs.example")).toBe(url);
});

test.each([
  ["https://API.northwind.example:8443/v1", "api.northwind.example:8443"],
  ["https://tiles.example/{z}/{x}/{y}.png", "tiles.example"],
  ["https://<lang>.wiki.example/api", "*.wiki.example"],
  ["https://tile-{s}.maps.example/{z}", "*.maps.example"],
  ["https://api.northwind.example{path}", "api.northwind.example"],
  ["https://{host}/api", undefined],
  ["https://{name}.example/api", undefined],
  ["/api/loaves", undefined],
])("the host of %s is %s", (endpoint, host) => {
  expect(endpointHost(endpoint)).toBe(host);
});

test("the test context has a working workspace and records what a tool told it", async () => {
  const ctx = createTestContext();
  const listener = vi.fn();
  const undo = ctx.workspace.subscribeFiles(listener);
  await ctx.workspace.writeFile("/z.txt", "z");
  undo();
  await ctx.workspace.writeFile("./data/a.txt", "a");
  expect(await ctx.workspace.listFiles()).toEqual(["data/a.txt", "z.txt"]);
  expect(await ctx.workspace.readFile("z.txt")).toBe("z");
  await expect(ctx.workspace.readFile("b.txt")).rejects.toMatchObject({ code: "not_found" });
  expect(listener).toHaveBeenCalledTimes(1);
  ctx.runApp?.();
  ctx.markRun?.(false);
  expect(ctx.recorded).toMatchObject({ appRuns: 1, runs: [false] });
});
