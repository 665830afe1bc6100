import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateRegistry } from "../node.js";
import { folderOf, packageJson } from "./folder.fixture.js";

const host = (names: string[], installed: Record<string, object>) =>
  folderOf({
    "package.json": {
      dependencies: { zod: "3", ...Object.fromEntries(names.map((n) => [`@tablette/module-${n}`, "1"])) },
    },
    ...Object.fromEntries(
      Object.entries(installed).map(([n, json]) => [`node_modules/@tablette/module-${n}/package.json`, json]),
    ),
  });

const installed = { oven: packageJson("oven"), "north-side": packageJson("north-side") };

test("modules are sorted and aliased, and the SDK is left out", () => {
  const { file, status } = generateRegistry(host(["oven", "sdk", "north-side"], installed));
  expect(status).toBe("written");
  expect(readFileSync(file, "utf8").split("\n").slice(1)).toEqual([
    'import type { StudioModule } from "@tablette/module-sdk";',
    'import { descriptor as module_north$side } from "@tablette/module-north-side";',
    'import { descriptor as module_oven } from "@tablette/module-oven";',
    "",
    "export const GENERATED_MODULES: StudioModule[] = [",
    "  module_north$side,",
    "  module_oven,",
    "];",
    "",
  ]);
});

test("check writes nothing, and passes only for a current file with either line ending", () => {
  const dir = host(["oven"], installed);
  expect(generateRegistry(dir, { check: true })).toMatchObject({ ok: false, status: "stale" });
  expect(existsSync(join(dir, "src"))).toBe(false);
  const { file } = generateRegistry(dir);
  writeFileSync(file, readFileSync(file, "utf8").replaceAll("\n", "\r\n"));
  expect(generateRegistry(dir, { check: true })).toMatchObject({ ok: true, status: "current" });
  writeFileSync(file, "edited");
  expect(generateRegistry(dir, { check: true }).ok).toBe(false);
});

test("a missing package, missing metadata and a repeated id are all named, and nothing is written", () => {
  const dir = host(["bare", "gone", "oven", "twin"], { ...installed, bare: {}, twin: packageJson("oven") });
  expect(() => generateRegistry(dir)).toThrow(
    /bare: .*no studioModule.*gone is not installed.*both have the id "oven"/,
  );
  expect(existsSync(join(dir, "src"))).toBe(false);
});
