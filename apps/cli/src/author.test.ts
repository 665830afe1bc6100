import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, test } from "vitest";
import { moduleFiles, openCli } from "./cli.fixture.js";

const cli = openCli();
afterAll(cli.close);

const TOOL = `ctx.tool("notes.add", {
  description: "Add a note",
  input: { type: "object", required: ["text"], properties: { text: { type: "string" } } },
  examples: [{ input: { text: "rye" } }],
  run: ({ text }) => ({ length: text.length }),
});`;

test("the brief's six steps run clean outside the checkout, with nothing installed", async () => {
  const made = await cli.must(["module", "new", "notes", "--dir", "café #1"]);
  const cwd = join(cli.root, "café #1/notes");
  expect(made).toMatchObject({
    module: "notes",
    dir: cwd,
    files: expect.arrayContaining(["AGENTS.md", "notes.test.js"]),
  });
  expect(await cli.json("module test .", { cwd })).toMatchObject({ ok: true, failures: [], tests: { fail: 0 } });

  const files = moduleFiles("notes", { does: { tools: [{ name: "notes.add", summary: "add a note" }] } }, TOOL);
  cli.write({
    ...Object.fromEntries(Object.entries(files).map(([path, content]) => [`café #1/${path}`, content])),
    "café #1/notes/notes.test.js": `
      import assert from "node:assert/strict";
      import { test } from "node:test";
      import { conformModule } from "@vyre/module-sdk/conform";
      import { checkManifest } from "@vyre/module-sdk/manifest";
      import { testModule } from "@vyre/module-sdk/testing";
      test("adds", async (t) => {
        const h = await testModule(new URL(".", import.meta.url));
        t.after(() => h.stop());
        assert.deepEqual(await h.call("notes.add", { text: "rye" }), { data: { length: 3 } });
        assert.deepEqual([checkManifest(h.manifest), await conformModule(new URL(".", import.meta.url))], [[], []]);
      });`,
  });
  expect(await cli.json("module check .", { cwd })).toEqual({
    exit: 0,
    ok: true,
    problems: [],
    warnings: [],
    findings: [],
  });
  expect(await cli.json("module test", { cwd })).toMatchObject({
    exit: 0,
    ok: true,
    failures: [],
    tests: { pass: 1, fail: 0 },
  });
  expect(existsSync(join(cwd, "node_modules"))).toBe(false);
  expect(await cli.add(cwd)).toMatchObject({ module: "notes", version: "0.1.0", card: expect.anything() });
  expect(await cli.json(["call", "notes.add", "{text: 'spelt'}"])).toEqual({ exit: 0, data: { length: 5 } });
});

test("a problem has its place, its code and its fix in each format", async () => {
  cli.write(moduleFiles("juno", {}, 'await import("node:net");'));
  const { out, code } = await cli.run("module check juno");
  expect(code).toBe(1);
  expect(out).toMatch(
    /^problem\[[a-z-]+\]: imports node:net.*\n {2}at index\.js:1:\d+\n.*\n.*\^\n {2}fix: .*\n\nfailed: 1 problem\n$/,
  );
  expect((await cli.run("module check juno --format github")).out).toMatch(/^::error file=juno\/index\.js,line=1,/);
  const finding = { severity: "problem", file: "index.js", line: 1, fix: expect.any(String) };
  expect(await cli.json("module check juno")).toMatchObject({ exit: 1, ok: false, findings: [finding] });
  expect(await cli.run("module add juno --yes")).toMatchObject({
    code: 1,
    err: expect.stringContaining("imports node:net"),
  });
});

test("upgrade shows a diff in a dry run, and then changes the module once", async () => {
  cli.write(moduleFiles("old", { does: { tools: ["old.add"] } }, TOOL.replace("notes", "old")));
  const manifest = () => readFileSync(join(cli.root, "old/module.json"), "utf8");
  const before = manifest();
  expect(await cli.run("module upgrade old --dry-run")).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^\+.*"old\.add"/m),
  });
  expect(manifest()).toBe(before);
  expect(await cli.json("module upgrade old")).toMatchObject({
    exit: 0,
    changes: [expect.stringContaining("old.add")],
  });
  expect(await cli.json("module upgrade old")).toMatchObject({ exit: 0, changes: [] });
});

test("--watch runs again after a save, and ends on Ctrl-C", async () => {
  const { dir } = await cli.must("module new kit");
  const child = cli.start(["module", "test", "kit", "--watch", "--json"]);
  const exit = new Promise((resolve) => child.on("close", resolve));
  const runs = createInterface(child.stdout)[Symbol.asyncIterator]();
  try {
    expect(JSON.parse((await runs.next()).value)).toMatchObject({ ok: true });
    appendFileSync(join(dir, "kit.test.js"), 'test("burns", () => { throw new Error("burnt"); });');
    expect(JSON.parse((await runs.next()).value)).toMatchObject({
      ok: false,
      failures: [expect.stringContaining("burnt")],
    });
  } finally {
    child.kill("SIGINT");
  }
  expect(await exit).toBe(0);
});
