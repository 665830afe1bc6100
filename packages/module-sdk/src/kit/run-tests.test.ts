import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { awkwardFolder, timing } from "../kit.fixture.js";
import { newModule, runModuleTests, watchModuleTests } from "../kit.js";

test("the module in the brief passes as it is printed", async () => {
  const brief = readFileSync(new URL("../../scaffold/AGENTS.md", import.meta.url), "utf8");
  const dir = awkwardFolder();
  mkdirSync(dir);
  for (const [, file = "", text = ""] of brief.matchAll(/^`([\w.]+)`:\n\n```.*\n([\s\S]*?)^```/gm))
    writeFileSync(join(dir, file), text);
  expect(await runModuleTests(dir, { timing })).toMatchObject({ ok: true, failures: [], tests: { pass: 1, fail: 0 } });
});

const MIXED = `import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { conformModule } from "@vyre/module-sdk/conform";
import { checkManifest } from "@vyre/module-sdk/manifest";
import { testModule } from "@vyre/module-sdk/testing";
describe("kit", () => {
  it("counts", () => assert.equal(1, 2, "one is not two"));
  it.skip("later", () => {});
  it("forgets a timer", () => void setInterval(() => [conformModule, checkManifest], 60_000));
  it("fakes time", async (t) => {
    t.mock.timers.enable();
    const h = await testModule(new URL(".", import.meta.url), { timing: { startMs: 30_000 } });
    t.mock.timers.tick(3_600_000);
    assert.deepEqual(await h.call("kit.list"), { data: { notes: [] } });
    await h.stop();
  });
});`;

test("conformance's problems and the author's failures come in one run, each with its place", async () => {
  const { dir } = newModule("kit", { dir: awkwardFolder() });
  const entry = join(dir, "index.js");
  writeFileSync(entry, readFileSync(entry, "utf8").replace("examples: [{ input: {} }],", "examples: [],"));
  writeFileSync(join(dir, "kit.test.js"), MIXED);
  writeFileSync(join(dir, "broken.test.js"), "import './nowhere.js';");
  let printed = "";
  const result = await runModuleTests(dir, { timing, onOutput: (text) => (printed += text) });
  expect(result).toMatchObject({ ok: false, tests: { pass: 2, fail: 2 } });
  expect(result.failures.toSorted()).toEqual([
    expect.stringMatching(/^broken.test.js:1:1: .*failed: .*Cannot find module .*nowhere.js/),
    expect.stringMatching(/^index.js:\d+:5: kit.list has no examples/),
    expect.stringMatching(/^kit.test.js:7:3: counts failed: one is not two/),
  ]);
  expect(printed).toContain("nowhere.js");
});

test("a folder that is no module runs no tests", async () => {
  expect(await runModuleTests(awkwardFolder())).toMatchObject({
    ok: false,
    findings: [{ code: "no-manifest" }],
    tests: { pass: 0 },
  });
});

test("watch runs again after a save, and ends when told to", async () => {
  const { dir } = newModule("kit", { dir: awkwardFolder() });
  rmSync(join(dir, "kit.test.js"));
  const done = new AbortController();
  const seen: boolean[] = [];
  await watchModuleTests(dir, {
    timing,
    signal: done.signal,
    onResult({ ok }) {
      if (seen.push(ok) === 1) writeFileSync(join(dir, "index.js"), "export default {");
      else done.abort();
    },
  });
  expect(seen).toEqual([true, false]);
});

test("the steps of the first-module page work as they are printed", async () => {
  const page = readFileSync(new URL("../../../../docs/writing.md", import.meta.url), "utf8");
  const [tool, entry = "", needs, added] = [...page.matchAll(/^```js.*\n([\s\S]*?)^```/gm)].map(([, text]) => text);
  const { dir } = newModule("notes", { dir: awkwardFolder() });
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(join(dir, file), change(readFileSync(join(dir, file), "utf8")));
  edit("index.js", (text) => text.replace("start(ctx) {", `start(ctx) { ${tool}`));
  edit("module.json", (text) =>
    text.replace('"tools": [', `"tools": [${entry},`).replace('"does"', `${needs}, "does"`),
  );
  edit("notes.test.js", (text) => text + added);
  expect(await runModuleTests(dir, { timing })).toMatchObject({ ok: true, failures: [], tests: { pass: 4, fail: 0 } });
});
