import { expect, test } from "vitest";
import { packages } from "../scripts/workspace.js";
import { folder } from "./folder.fixture.js";
import { layerProblems } from "./layers.js";

const sample = (name: string, source: string, dependencies = {}) =>
  layerProblems({ name, version: "1.0.0", dependencies, dir: folder({ "src/a.ts": source }) });

test.each(packages())("$name imports only what is below it", (one) => {
  expect(layerProblems(one)).toEqual([]);
});

test.each([
  'import { createHost } from "@vyre/host";',
  'import type { Host } from "@vyre/host";',
  'export * from "@vyre/host/deep";',
  'export { createHost } from "@vyre/host";',
  'await import("@vyre/host");',
  'type Host = import("@vyre/host").Host;',
])("the Gate may not say %s", (source) => {
  expect(sample("@vyre/gate", source)).toEqual(["src/a.ts: @vyre/host is not below @vyre/gate"]);
});

test("a dependency that points up is found before anything imports it", () => {
  expect(sample("@vyre/gate", "", { "@vyre/host": "*" })).toEqual(["package.json: @vyre/host is not below @vyre/gate"]);
});

test("a relative path is no way around the order", () => {
  expect(sample("@vyre/gate", 'import "../../host/src/index.js";')).toEqual([expect.stringContaining("outside")]);
});

test.each(["@vyre/tablette", "@vyre/tool-registry"])("%s may not import even the contract", (name) => {
  expect(sample(name, 'import "@vyre/contract";')).toEqual([`src/a.ts: ${name} must know nothing of @vyre/contract`]);
});

test("a new package must be given a place", () => {
  expect(sample("@vyre/oven", "")).toEqual(["@vyre/oven has no place in checks/layers.ts"]);
});
