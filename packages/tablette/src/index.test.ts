import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild-wasm";
import { expect, test } from "vitest";
import { descriptor } from "./module.fixture.js";

test("the root entry bundles for a browser, and runs with no Node globals and no eval", async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("index.ts", import.meta.url))],
    bundle: true,
    platform: "browser",
    globalName: "sdk",
    write: false,
  });
  const page = `${outputFiles[0]?.text}
    const module = { ...${JSON.stringify(descriptor())}, createTools: () => ({ bakery_list: {} }) };
    const registry = sdk.createRegistry([module]);
    JSON.stringify([
      [typeof process, typeof Buffer, typeof require],
      sdk.validateModules([module, { ...module, id: "oven" }]),
      Object.keys(registry.tools("sketch")),
    ]);`;
  const answer = runInNewContext(page, { URL, TextEncoder }, { contextCodeGeneration: { strings: false } });
  expect(JSON.parse(answer)).toEqual([
    ["undefined", "undefined", "undefined"],
    ['oven.tools.bakery_list must start with "oven_"', "oven.tools.bakery_list is also a tool of bakery"],
    ["bakery_list"],
  ]);
});
