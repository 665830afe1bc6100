import { expect, test } from "vitest";
import { descriptor } from "../module.fixture.js";
import { checkPackage } from "../node.js";
import { folderOf, packageJson } from "./folder.fixture.js";

const entry = (overrides: object = {}) =>
  `export const descriptor = { ...${JSON.stringify({ ...descriptor(), ...overrides })}, createTools: () => ({}) };\n`;

async function check(files: Record<string, string | object>) {
  const { ok, findings } = await checkPackage(
    folderOf({ "package.json": packageJson(), "dist/index.js": entry(), ...files }),
  );
  return [ok, ...findings.map(({ code, file, line }) => `${code} ${file}:${line}`)];
}

test("a package with exports, no main and the SDK only as a peer is clean, with or without a BOM", async () => {
  expect(await check({})).toEqual([true]);
  expect(await check({ "package.json": `\uFEFF${JSON.stringify(packageJson())}\r\n` })).toEqual([true]);
});

test.each([
  ['{\n"name": "a",\n}', "bad-json package.json:3"],
  ["[]", "bad-json package.json:1"],
  [{ ...packageJson(), studioModule: undefined }, "no-metadata package.json:1"],
  [packageJson("bakery", { export: "a as b" }), "bad-metadata package.json:9"],
  [packageJson("bakery", { entry: "./dist/gone.js" }), "no-entry package.json:8"],
  [packageJson("bakery", { entry: process.execPath }), "no-entry package.json:8"],
  [packageJson("bakery", { export: "other" }), "no-export package.json:9"],
  [packageJson("oven"), "id-mismatch package.json:7"],
  [{ ...packageJson(), version: "0.2.0" }, "version-mismatch package.json:3"],
  [{ ...packageJson(), peerDependencies: {} }, "sdk-not-peer package.json:11"],
])("a fault in package.json is found at its line: %#", async (json, finding) => {
  expect(await check({ "package.json": json })).toEqual([false, finding]);
});

test("a missing folder, an entry that throws and a bad descriptor are findings", async () => {
  expect((await checkPackage(`${folderOf({})}/gone`)).findings).toMatchObject([{ code: "no-package" }]);
  expect(await check({ "dist/index.js": "window.alert(1)" })).toEqual([false, "load-failed dist/index.js:1"]);
  expect(await check({ "dist/index.js": entry({ prompt: 1 }) })).toEqual([false, "wrong-type dist/index.js:1"]);
});

test("imports of the host's folders are found in source and in built chunks, but not the package's own", async () => {
  const files = {
    "src/tools.tsx": [
      'import type { Agent } from "../../../src/agent/run";',
      'import { own } from "./map/own"; import { too } from "../src/app/too"; import "lib/src/map/x";',
      '// import "src/app/commented";',
      'const View = () => <p>it\'s {Array.from("src/app/x")}</p>;',
      'export * from "@/forge/git";',
    ].join("\n"),
    "dist/index.js": `${entry()}export const later = () => import("./chunk.js");`,
    "dist/chunk.js": '\nconst map = require("src/map/view");',
  };
  expect(await check(files)).toEqual([
    false,
    "host-import src/tools.tsx:1",
    "host-import src/tools.tsx:5",
    "host-import dist/chunk.js:2",
  ]);
});

test("a secret setting and a URL that no data source declares are warnings", async () => {
  const code = [
    entry({
      docs: "https://docs.example/a",
      settings: [{ key: "k", label: "K", type: "string", secret: true }],
    }).trim(),
    'export const known = ["https://api.north\\x77ind.example/other", "http://www.w3.org/2000/svg"];',
    "// https://comment.example",
    ["export const url = (lang) => `https://$", "{lang}.wiki.example/api`;"].join(""),
  ].join("\n");
  expect(await check({ "dist/index.js": code })).toEqual([
    true,
    "secret-setting dist/index.js:1",
    "undeclared-url dist/index.js:4",
  ]);
});

test("an inspection that claims no issues does not pass a malformed descriptor", async () => {
  const dir = folderOf({ "package.json": packageJson(), "dist/index.js": "" });
  const inspect = async () => ({ descriptor: { ...descriptor(), dataSources: 7 }, issues: [] });
  expect(await checkPackage(dir, { inspect })).toMatchObject({ ok: false, findings: [{ code: "wrong-type" }] });
});
