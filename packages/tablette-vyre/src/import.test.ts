import { readFileSync } from "node:fs";
import { join } from "node:path";
import { conformModule, testModule } from "@vyre/testing";
import { expect, onTestFinished, test } from "vitest";
import { importTablette } from "./index.js";
import { northSide } from "./north-side.fixture.js";
import { FAULTLESS, folderOf, load, packageOf } from "./package.fixture.js";

const source = northSide();
const imported = await importTablette(source, { ...load, out: folderOf() });
const read = (file: string) => readFileSync(join(imported.dir, file), "utf8");

async function start(options: Parameters<typeof testModule>[1] = {}) {
  const h = await testModule(imported.dir, options);
  onTestFinished(() => h.stop());
  return h;
}

test("the module passes its check and conformance", async () => {
  expect(imported.problems).toEqual([]);
  expect(await conformModule(imported.dir)).toEqual([]);
});

test("a package with no tool, setting or data source also passes its check", async () => {
  expect(await importTablette(packageOf({}), { ...load, out: folderOf() })).toMatchObject({
    findings: FAULTLESS,
    leftOut: [],
  });
});

test("the manifest holds the readable hosts, the settings, and the prompt and credits for agents", () => {
  expect(JSON.parse(read("module.json"))).toMatchObject({
    name: "north-side",
    description: "Shops - and more",
    needs: { network: ["*.wiki.example", "tiles.example"] },
    settings: [
      { key: "north-side.language", type: "string", default: "fr" },
      { key: "north-side.max-results", type: "number" },
    ],
    "x-instructions":
      "Use north-side_find-shops first.\n\nCredit the data that you use:\n- \u00a9 Juniper Studio (https://juniper.example/terms)",
  });
});

test("all that does not carry over is listed, in the result and in the README", () => {
  const listed = imported.leftOut.map(({ what }) => what);
  expect(listed).toEqual([
    "POST to data source tiles",
    "data source keyed",
    "data source orders",
    "data source local",
    "data source plain",
    "the Surface",
    "runApp",
    "generateText from ai",
    "tool north-side_confirm",
    "the other modes' forms of north-side_count",
  ]);
  for (const what of listed) expect(read("README.md")).toContain(`- ${what}: `);
});

test("the bundle holds neither the Surface, its libraries, nor a path of this machine", () => {
  expect(read("tablette.js")).not.toMatch(/WebSocket|window\.(charts|maps)/);
  expect(read("tablette.js")).not.toContain(source);
});

test("zod's defaults and the settings reach the tool, and JSON text comes back as data", async () => {
  const h = await start({ settings: { "north-side.max-results": 2 } });
  expect(await h.call("north-side.find-shops", { code: "N12" })).toEqual({
    data: { code: "N12", limit: 10, settings: { language: "fr", "max results": 2 }, credits: 1 },
  });
  expect((await h.call("north-side.find-shops", { code: "12" })).error?.code).toBe("bad_input");
  expect(await h.call("north-side.write", {})).toEqual({ error: { code: "bad_input", message: "input: give a path" } });
  expect(await h.call("north-side.count", {})).toEqual({ data: 4 });
});

test("error text and thrown errors become coded errors", async () => {
  const h = await start();
  const fail = async (how: string) => (await h.call("north-side.fail", { input: { how } })).error;
  expect(await fail("text")).toEqual({ code: "tool_error", message: "no such shop" });
  expect(await fail("throw")).toEqual({ code: "tool_error", message: "the oven is cold" });
  expect((await fail("model"))?.code).toBe("unsupported");
});

test.each([false, true])(
  "fetch answers a real Response, and only reads declared hosts (global: %s)",
  async (global) => {
    const h = await start({ fetch: () => ({ status: 404, headers: { etag: "7" }, body: "gone" }) });
    const get = (url: string, method = "GET") => h.call("north-side.read", { url, method, global });
    expect(await get("https://fr.wiki.example/api")).toEqual({
      data: { real: true, ok: false, tag: "7", text: "gone" },
    });
    expect((await get("https://keyed.example/")).error?.code).toBe("undeclared_source");
    expect((await get("https://tiles.example/", "POST")).error?.code).toBe("read_only");
  },
);

test("the workspace lives in the data folder, and a path cannot leave it", async () => {
  const h = await start();
  await h.call("north-side.write", { path: "/z.txt" });
  expect(await h.call("north-side.write", { path: "notes/a.txt" })).toEqual({
    data: { files: ["notes/a.txt", "z.txt"], text: "rye", ran: false },
  });
  expect(readFileSync(join(h.ctx.paths.data, "workspace/notes/a.txt"), "utf8")).toBe("rye");
  expect((await h.call("north-side.write", { path: "../store.db" })).error?.code).toBe("denied");
});
