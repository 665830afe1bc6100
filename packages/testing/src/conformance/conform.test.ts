import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { PATIENT, wall } from "../contract/both-links.fixture.js";
import { type ConformOptions, conform, conformModule, startOnce } from "../index.js";
import { temporaryFolder, writeModule } from "../module.fixture.js";
import { READS_PRICES } from "./failing.fixture.js";

const OPTIONS = { wall, timing: PATIENT };
const problems = async (dir: string, options?: ConformOptions) =>
  (await conform(dir, { ...OPTIONS, ...options })).findings.filter(({ severity }) => severity === "problem");
const tools = (...verbs: string[]) => ({ does: { tools: verbs.map((verb) => ({ name: `bakery.${verb}` })) } });

test("a module that conforms gives its tools, and whether it keeps a timer", async () => {
  const dir = writeModule(
    "go(() => ({})); const t = setInterval(() => {}, 60_000); return { stop: () => clearInterval(t) };",
  );
  expect(await conform(dir, OPTIONS)).toMatchObject({
    ok: true,
    keepsTimer: true,
    tools: [{ name: "bakery.go", description: "Go", input: { type: "object" }, examples: [{ input: {} }] }],
  });
});

test("one run reports every problem at its line, even behind a start that was refused", async () => {
  const body = [
    'ctx.tool("bakery.extra", { description: "Extra", examples: [{ input: {} }], run: () => ({}) });',
    "go(() => null.crumbs);",
    "setTimeout(() => {}, 90_000);",
  ];
  const lines = await conformModule(writeModule(body.join("\n"), tools("go", "gone"), "pâtisserie #1"), OPTIONS);
  expect(lines).toEqual([
    expect.stringMatching(/^index.js:3:1: registered tool bakery.extra, which its manifest does not declare/),
    expect.stringMatching(
      /^module.json:1:\d+: bakery.gone is declared under does.tools, but start did not register it/,
    ),
    expect.stringMatching(/^index.js:4:15: bakery.go examples\[0\] failed: Cannot read/),
    expect.stringMatching(/^index.js:5:1: a 90000 ms timeout was still running after stop/),
  ]);
});

test("an example that leaves out the input key is told its shape", async () => {
  const dir = writeModule('go(() => ({}), { input: { type: "object", required: ["id"] }, examples: [{ id: 7 }] });');
  expect(await problems(dir)).toMatchObject([
    { code: "example-invalid", message: expect.stringContaining("id is required; an example is { input: {...} }") },
  ]);
});

test("a coded refusal is an answer", async () => {
  expect(
    await problems(writeModule('go(() => { throw Object.assign(new Error("no order 7"), { code: "not_found" }); });')),
  ).toEqual([]);
});

test("a door's error that the module only lets through is no answer, whatever its code", async () => {
  const credentials = [{ id: "supplier", kind: "api-credential", provider: "flourco", purpose: "buy flour" }];
  const dir = writeModule('go(() => ctx.vault.request("supplier", { url: "http://api.flourco.example/" }));', {
    needs: { credentials },
  });
  expect(await problems(dir)).toMatchObject([{ code: "example-failed", message: expect.stringContaining("https") }]);
});

test("a refusal that the module swallows still counts, at install too", async () => {
  const dir = writeModule(
    'go(({ tool }) => ctx.call(tool).catch(() => ({})), { examples: [{ input: { tool: "notes.add" } }] });',
  );
  expect(await problems(dir, { install: true })).toMatchObject([
    {
      code: "undeclared-call",
      message: "ctx.call notes.add, which needs.tools does not list",
      fix: "Add notes.add to needs.tools.",
    },
  ]);
});

test("an example that fails on a default answer is a problem for its author, until it has fakes", async () => {
  expect(await problems(writeModule(READS_PRICES.body, READS_PRICES.manifest))).toMatchObject([
    { code: "example-failed", fix: expect.stringContaining("give the example fakes") },
  ]);
  const fakes = { fetch: { body: { usd: 2 } }, tools: { "notes.add": { data: { id: 1 } } } };
  const body = `go(async () => ({ ...(await (await ctx.fetch("https://prices.example/")).json()), id: (await ctx.call("notes.add")).data.id }),
    { output: { type: "object", required: ["usd", "id"] }, examples: [{ input: {}, fakes: ${JSON.stringify(fakes)} }] });`;
  expect(await problems(writeModule(body, { needs: { network: ["prices.example"], tools: ["notes.add"] } }))).toEqual(
    [],
  );
});

test("a crash fails its own example only", async () => {
  const examples = "[{ input: { die: true } }, { input: { die: true } }, { input: {} }]";
  const found = await problems(
    writeModule(`go(({ die }) => (die ? process.exit(3) : {}), { examples: ${examples} });`),
  );
  expect(found.map(({ message }) => message.slice(0, 28))).toEqual([
    "bakery.go examples[0] failed",
    "bakery.go examples[1] failed",
  ]);
});

test("an example that hangs fails", async () => {
  const found = await problems(writeModule("go(() => new Promise(() => {}));"), {
    timing: { ...PATIENT, callMs: 1500 },
  });
  expect(found).toMatchObject([{ code: "example-failed", message: expect.stringContaining("did not answer") }]);
});

test("examples run again after a restart", async () => {
  const body = `ctx.store.migrate(["CREATE TABLE bakery_days (day UNIQUE)"]); go(() => ctx.store.exec("INSERT INTO bakery_days VALUES (1)"));`;
  expect(await problems(writeModule(body))).toMatchObject([
    { message: expect.stringContaining("failed: after a restart, UNIQUE") },
  ]);
});

test("code that cannot load, or needs a newer Vyre, is not run", async () => {
  expect(await problems(writeModule("go(;"))).toMatchObject([{ code: "syntax-error" }]);
  expect(await problems(writeModule("go(;", { vyre: "1.2" }))).toMatchObject([{ code: "unsupported-contract" }]);
  expect(await problems(join(temporaryFolder(), "nowhere"))).toMatchObject([{ code: "no-manifest" }]);
});

test("with no wall an author's module runs and is told so, but one being added does not run", async () => {
  vi.stubEnv("VYRE_WALL", "none");
  onTestFinished(() => void vi.unstubAllEnvs());
  const dir = writeModule("go(() => ({}));");
  expect(await conform(dir, { timing: PATIENT })).toMatchObject({ ok: true, findings: [{ code: "no-wall" }] });
  await expect(conform(dir, { install: true })).rejects.toMatchObject({ code: "no_wall" });
  await expect(startOnce(dir, { data: temporaryFolder() })).rejects.toMatchObject({ code: "no_wall" });
});

test("startOnce migrates data in place, and conform only tries a copy", async () => {
  const data = join(temporaryFolder(), "data");
  const migrating = (column: string) =>
    writeModule(`ctx.store.migrate(["CREATE TABLE bakery_orders (${column})"]); go(() => ({}));`);
  expect(await startOnce(migrating("id"), { data, ...OPTIONS })).toMatchObject({
    keepsTimer: false,
    tools: [{ name: "bakery.go" }],
  });
  await expect(startOnce(migrating("day"), { data, ...OPTIONS })).rejects.toMatchObject({ code: "migration_changed" });
  expect(await problems(migrating("day"), { data })).toMatchObject([
    { message: expect.stringContaining("was edited after it ran") },
  ]);

  writeFileSync(join(data, "kept"), "");
  const before = readdirSync(data);
  const deleting = writeModule(
    'const fs = await import("node:fs"); go(() => fs.rmSync(ctx.paths.data + "/kept", { force: true }));',
  );
  expect(await problems(deleting, { data })).toEqual([]);
  expect(readdirSync(data)).toEqual(before);
});

test("a declared tool that is never registered is reported once, whatever its reach", async () => {
  const tools = [
    { name: "bakery.go", outward: "pay" },
    { name: "bakery.set", reach: "asked" },
  ];
  const { findings } = await conform(writeModule("", { does: { tools } }), { timing: PATIENT });
  expect(findings.filter(({ severity }) => severity === "problem").map(({ code }) => code)).toEqual([
    "unregistered-tool",
    "unregistered-tool",
  ]);
});

test("an older module whose memory kind has a dot conforms", async () => {
  const dir = writeModule('go(() => ctx.memory.teach("order.habit", "rye"));', {
    teaches: { memory: ["order.habit"] },
  });
  expect(await conformModule(dir, { timing: PATIENT })).toEqual([]);
});
