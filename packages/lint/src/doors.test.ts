import { expect, test } from "vitest";
import { codesOf, entry } from "./module.fixture.js";

const CALL = 'call("notes.add")';
const expression = (code: string) => `\${${code}}`;

test.each([
  `export default { start: (vyre) => vyre.${CALL} };`,
  `export default { start({ call }) { ${CALL}; } };`,
  `export default { start({ name, ...rest } = {}) { rest.${CALL}; } };`,
  `function start(c) { c.${CALL}; } export default Object.freeze({ start });`,
  `const shop = { start(c) { c.${CALL}; } }; export { shop as default };`,
  `export default define({ start(c) { c.${CALL}; } });`,
  `export default new (class { start(c) { this.c = c; } later() { this.c.${CALL}; } })();`,
  `export default { start(c) { this.open(c); }, open(v) { v.${CALL}; } };`,
  entry(`const same = ctx; const { call: ring } = same; ring("notes.add");`),
  entry(`const call = ctx.call.bind(ctx); ${CALL};`),
  entry('ctx?.["call"]?.(TOOLS.add);', 'const TOOLS = { add: "notes" + ".add" };'),
  entry("saved = ctx;", `let saved = null; function later() { saved.${CALL}; }`),
  entry("state.ctx = ctx;", `const state = {}; const later = () => state.ctx.${CALL};`),
  entry("one(1, ctx);", `const one = (n, c) => two({ deps: { c } }); function two({ deps }) { deps.c.${CALL}; }`),
  entry("new Shop(ctx);", `class Shop { #c; constructor(c) { this.#c = c; } add() { this.#c.${CALL}; } }`),
  entry(
    "new Sub(ctx);",
    `class Shop { constructor(c) { c.${CALL}; } } class Sub extends Shop { constructor(c) { super(c); } }`,
  ),
  entry(`const get = () => ctx; get().${CALL};`),
  entry("open.call(null, ctx);", `function open(c) { c.${CALL}; }`),
  entry(`for (const part of [() => {}, (c) => c.${CALL}]) await part(ctx);`),
  entry("PARTS.forEach((part) => part.open(ctx));", `const PARTS = [{ open() {} }, { open(c) { c.${CALL}; } }];`),
  entry("[Shop].map((Part) => new Part(ctx));", `class Shop { constructor(c) { c.${CALL}; } }`),
])("ctx is followed in %s", (source) => {
  expect(codesOf(source)).toEqual(["undeclared-call"]);
});

test.each([
  ['import { open } from "./a.js";', `export function open(c) { c.${CALL}; }`],
  ['import open from "./a.js";', `export default (c) => c.${CALL};`],
  ['import * as all from "./a.js"; const { open } = all;', `export const open = ({ call }) => ${CALL};`],
  ['import { open } from "./barrel.js";', `function inner(c) { c.${CALL}; } export { inner as open };`],
  ['const { open } = await import("./a.js");', `export const { open } = { open: (c) => c.${CALL} };`],
  ['import { open } from "./a.js";', `exports.open = function (c) { c.${CALL}; };`],
  ['import open from "./a.js";', `module.exports = (c) => c.${CALL};`],
  ['const { open } = require("./a");', `module.exports = { open(c) { c.${CALL}; } };`],
])("ctx is followed into another file: %s %s", (top, other) => {
  const files = {
    "index.js": entry("open(ctx);", top),
    "a.js": other,
    "barrel.js": 'export * from "./a.js"; export * from "./barrel.js";',
  };
  expect(codesOf({ ...files, "barrel.js": top.includes("barrel") ? files["barrel.js"] : null })).toEqual([
    "undeclared-call",
  ]);
});

test("a start that another file exports is found", () => {
  expect(codesOf({ "index.js": 'export { default } from "./a.js";', "a.js": entry(`ctx.${CALL};`) })).toEqual([
    "undeclared-call",
  ]);
});

test.each([
  entry(`{ const ctx = { call() {} }; ctx.${CALL}; }`),
  entry(`[].map((ctx) => ctx.${CALL});`),
  entry(`for (const { open } of [(c) => c.${CALL}]) open(ctx);`),
  entry(`[(c) => c.${CALL}].forEach((part, other) => other(ctx));`),
  entry("", `function draw(ctx) { ctx.${CALL}; }`),
  entry(`// ctx.${CALL}\nctx.log('ctx.${CALL} \u2014 later');`),
  entry('const a = b, b = a; a.call("notes.add"); ctx.constructor(); ctx.toString();'),
])("nothing is found in %s", (source) => {
  expect(codesOf(source)).toEqual([]);
});

const DOORS: [code: string, manifest: object][] = [
  ['ctx.call("notes.add")', { needs: { tools: ["notes.add"] } }],
  ["ctx.gate.request({})", { needs: { tools: ["gate.request"] } }],
  [`ctx.events.emit(\`${expression("ctx.name")}.baked\`)`, { watches: { emits: ["bakery.baked"] } }],
  ['ctx.events.on("memory.written", () => {})', { watches: { on: ["memory.*"] } }],
  [`ctx.fetch(\`https://api.flour.example/${expression("Date.now()")}\`)`, { needs: { network: ["*.flour.example"] } }],
  ['ctx.fetch(new URL("/prices", "https://flour.example:8443"))', { needs: { network: ["flour.example:8443"] } }],
  ["ctx.fetch(String(Date.now()))", { needs: { network: ["flour.example"] } }],
  ['ctx.vault.request("key", {})', { needs: { credentials: [{ id: "key", kind: "k", provider: "p", purpose: "p" }] } }],
  ['ctx.connections.call("shop", "list")', { needs: { connections: [{ provider: "shop", purpose: "p" }] } }],
  ['ctx.ask("why")', { needs: { spend: { dailyUsd: 1 } } }],
  ["ctx.spend.check()", { needs: { spend: { dailyUsd: 1 } } }],
  ['ctx.memory.write({ kind: "note" })', { teaches: { memory: ["note"] } }],
  ['ctx.push.offer({ ...{ kind: "ready" } })', { shows: { notices: ["ready"] } }],
];

test.each(DOORS)("%s needs its declaration, and its declaration needs it", (code, manifest) => {
  expect(codesOf(entry(code), manifest)).toEqual([]);
  expect(codesOf(entry(code))).toEqual([expect.stringMatching(/^undeclared-/)]);
  expect(codesOf(entry(), manifest)).toEqual(["unused-declaration"]);
});

test("a wildcard covers neither its own domain nor a host that only starts like one", () => {
  const manifest = { needs: { network: ["*.flour.example"] } };
  expect(codesOf(entry('ctx.fetch("https://flour.example")'), manifest)).toContain("undeclared-host");
  expect(codesOf(entry('ctx.fetch("https://api.flour.example.test/")'), manifest)).toContain("undeclared-host");
  expect(codesOf(entry('ctx.fetch("https://api" + String(Date.now()))'), manifest)).toEqual([]);
});

test("a module calls its own tools without listing them", () => {
  const manifest = { does: { tools: [{ name: "bakery.add" }] } };
  expect(codesOf(entry('ctx.call("bakery.add"); ctx.call("bakery.ad");'), manifest)).toEqual(["unknown-tool"]);
});

test("a declaration is not called unused when ctx goes where it cannot be followed", () => {
  const source = entry('for (const step of new Set([(c) => c.fetch("https://flour.example")])) step(ctx);');
  expect(codesOf(source, { needs: { network: ["flour.example"] } })).toEqual([]);
});

test("a host that only the vault reaches counts as used", () => {
  const credentials = [{ id: "key", kind: "k", provider: "p", purpose: "p" }];
  const source = entry('ctx.vault.request("key", { url: "https://flour.example/orders" });');
  expect(codesOf(source, { needs: { credentials, network: ["flour.example"] } })).toEqual([]);
  expect(codesOf(source, { needs: { credentials, network: ["oats.example"] } })).toEqual(["unused-declaration"]);
});
