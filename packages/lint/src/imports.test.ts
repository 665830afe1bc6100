import { describe, expect, test } from "vitest";
import { checkModule } from "./index.js";
import { codesOf, entry, moduleWith } from "./module.fixture.js";

describe.each(["net", "node:net"])("importing %s", (name) => {
  test.each([
    'import net from "NAME";',
    'export * from "NAME";',
    'export { connect } from "NAME";',
    'await import("NAME");',
    "await import(`NAME`);",
    'const name = "NAME"; await import(name + "");',
    'require("NAME");',
    'import { createRequire } from "node:module"; createRequire(import.meta.url)("NAME");',
    'import { createRequire as make } from "module"; const load = make(import.meta.url); load("NAME");',
    'import all from "node:module"; const load = all.createRequire(import.meta.url); load("NAME");',
    'const { createRequire } = await import("node:module"); createRequire(import.meta.url)("NAME");',
    'process.getBuiltinModule("NAME");',
    'globalThis.process?.["getBuiltinModule"]?.("NAME");',
    'const { getBuiltinModule: get } = process; get("NAME");',
    'import { getBuiltinModule } from "node:process"; getBuiltinModule("NAME");',
  ])("is refused as %s", (form) => {
    expect(codesOf(entry("", form.replace("NAME", name)))).toEqual(["forbidden-import"]);
  });
});

test.each([
  '// import "node:net";',
  'const help = `import "node:net"; fetch(url); setInterval(tick, 1)`;',
  'const require = (name) => name; require("net");',
  'function read(process, fetch, setInterval) { process.getBuiltinModule("net"); fetch("/"); setInterval(read, 1); }',
  "const client = { fetch() {} }; client.fetch(); const has = typeof fetch; class WebSocket {} new WebSocket();",
  'import "node:crypto"; import "path"; import "node:fs/promises";',
  "setInterval(() => {}, 60 * 1000); let ms = 1; ms = 60_000; setInterval(() => {}, ms);",
])("nothing is found in %s", (top) => {
  expect(codesOf(entry("", top))).toEqual([]);
});

test.each([
  ["globalThis.fetch();", "global-network"],
  ["const { fetch: get } = globalThis;", "global-network"],
  ['new WebSocket("wss://flour.example");', "global-network"],
  ["const deps = { fetch };", "global-network"],
  ['import { setInterval as every } from "node:timers"; const MS = 500; every(() => {}, MS);', "fast-interval"],
  ['import { setInterval } from "timers/promises"; setInterval(100);', "fast-interval"],
  ['import "@vyre/module-sdk";', "vyre-import"],
  ['import "/opt/prices.js";', "outside-import"],
  ['import "https://flour.example/prices.js";', "outside-import"],
  ['import "./lib/%2e%2e/%2e%2e/prices.js";', "outside-import"],
])("%s is %s", (top, code) => {
  expect(codesOf(entry("", top))).toEqual([code]);
});

test("tests, tooling and pages are left alone, unless the entry reaches them", () => {
  const bad = 'import "node:http"; import "@vyre/module-sdk/testing"; fetch("/");';
  const files = { "bakery.test.js": bad, "test/shop.js": bad, "views/week.js": bad, "tsup.config.js": bad };
  expect(codesOf(files)).toEqual([]);
  expect(codesOf({ ...files, "index.js": entry("", 'import "./test/shop.js";') })).toContain("forbidden-import");
});

test("a file that nothing imports may still not open a socket", () => {
  expect(codesOf({ "lib/old.js": 'import "node:net"; import "gone"; fetch("/");' })).toEqual(["forbidden-import"]);
});

test("a link is followed inside the folder and refused outside it", () => {
  const files = { "index.js": entry("", 'import "./prices.js";'), "lib/real.js": 'import "net";', "../other.js": "" };
  expect(codesOf({ ...files, "prices.js": { link: "lib/real.js" } })).toEqual(["forbidden-import"]);
  expect(codesOf({ ...files, "lib/real.js": "", "prices.js": { link: "../other.js" } })).toEqual([
    "outside-import",
    "file-outside",
  ]);
});

test.each(["./prices", "./Prices.js"])("the fix for %s names the file that was meant", (specifier) => {
  const { findings } = checkModule(moduleWith({ "index.js": entry("", `import "${specifier}";`), "prices.js": "" }));
  expect(findings).toMatchObject([{ code: "missing-import", fix: expect.stringContaining("Name prices.js exactly") }]);
});

test("CommonJS files resolve as require does", () => {
  const files = {
    "a.cjs": 'require("./lib"); return;',
    "lib/index.js": 'with (Math) require("../b");',
    "b.js": "fetch();",
  };
  expect(codesOf({ ...files, "index.js": entry("", 'import "./a.cjs";') })).toEqual(["global-network"]);
});

test("a package.json's imports are followed", () => {
  const files = { "package.json": '{"imports":{"#a":"./a.js"}}', "a.js": "fetch();" };
  expect(codesOf({ ...files, "index.js": entry("", 'import "#a";') })).toEqual(["global-network"]);
});

describe("a shipped package", () => {
  const shipping = (code: string) => ({
    "index.js": entry("", 'import "@shop/prices";'),
    "node_modules/@shop/prices/package.json": '{"exports":{".":{"import":"./esm.js","require":"./cli.js"}}}',
    "node_modules/@shop/prices/esm.js": code,
    "node_modules/@shop/prices/cli.js": 'require("child_process");',
    "node_modules/tooling/index.js": 'require("child_process");',
    "node_modules/.bin/tool": { link: "../../.." },
  });

  test("is read only as far as the entry reaches", () => {
    expect(codesOf(shipping('try { require("optional"); } catch {}'))).toEqual([]);
  });

  test("may use the network as Node offers it", () => {
    expect(codesOf(shipping('import "net";\nimport "node:https";\nexport const get = () => fetch("/");'))).toEqual([]);
  });

  test("fails for what it does as it loads, and warns for what it might do later", () => {
    const { findings } = checkModule(moduleWith(shipping('import "gone";\nexport const get = () => import("lost");')));
    expect(findings.map(({ severity }) => severity)).toEqual(["problem", "warning"]);
  });

  test("does not count when it is installed above the folder", () => {
    expect(codesOf({ "index.js": entry("", 'import "prices";'), "../node_modules/prices/index.js": "" })).toEqual([
      "unshipped-package",
    ]);
  });
});
