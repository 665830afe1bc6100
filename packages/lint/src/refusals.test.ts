import { CATALOGUE, type FindingCode } from "@vyre/findings";
import { expect, test } from "vitest";
import { checkModule } from "./index.js";
import { BASE, entry, type Files, moduleWith } from "./module.fixture.js";

interface Case {
  says: string;
  manifest?: object;
  files?: Files;
  /** The body of `start`, and what comes before it. */
  start?: string;
  top?: string;
}

const tools = (...entries: unknown[]) => ({ does: { tools: entries } });
const setting = (more: object) => ({ settings: [{ key: "bakery.target", label: "Target", type: "int", ...more }] });
const json = (more: string) => ({ "module.json": `${JSON.stringify(BASE).slice(0, -1)}${more}}` });
const add = { name: "bakery.add" };

const CASES: Partial<Record<FindingCode, Case>> = {
  "no-manifest": { files: { "module.json": null }, says: "there is no module.json in" },
  "file-missing": { manifest: { shows: { deck: ["view:week"] } }, says: "names views/week.html, which is not a file" },
  "file-case": { manifest: { main: "Index.js" }, says: "Index.js is saved as index.js" },
  "file-outside": { files: { notes: { link: ".." } }, says: "notes leads outside the module folder" },
  "file-unreadable": { files: { "index.js": { link: "index.js" } }, says: "index.js cannot be read (ELOOP)" },
  "file-too-large": { manifest: { "x-pad": "a".repeat(2 ** 20) }, says: "module.json is over the limit of 1 MB" },
  "folder-too-large": { files: { a: "", b: "", c: "", d: "" }, says: "the folder is over the limit of 5 files" },
  "bad-encoding": { files: { "module.json": Buffer.from('{"a":"\u00e9"}', "latin1") }, says: "is not UTF-8" },
  "json-syntax": { files: json(' "roles": []'), says: "this is not valid JSON" },
  "json-too-deep": { files: json(`,"x-a":${"[".repeat(64)}${"]".repeat(64)}`), says: "the limit of 64 levels" },
  "json-comment": { files: json("/* orders */"), says: "JSON has no comments" },
  "json-trailing-comma": { files: json(","), says: "a trailing comma" },
  "curly-quotes": { files: json(",\u201croles\u201d: []"), says: "JSON needs straight quotes" },
  "duplicate-key": { files: json(',\n"vyre": "1"'), says: '"vyre" appears twice, on line 1 and line 2' },
  "vyre-required": { manifest: { vyre: undefined }, says: `"vyre" is required outside Vyre's own modules` },
  "unsupported-contract": {
    manifest: { vyre: "1.2" },
    says: "needs a newer Vyre (module contract 1.2); this Vyre has 1.1",
  },
  "description-required": {
    manifest: { description: undefined },
    says: "description is required outside Vyre's own modules",
  },
  "missing-key": { manifest: { version: undefined }, says: "version is required" },
  "wrong-type": { manifest: { vyre: 1 }, says: "vyre must be a string, not a number" },
  "bad-value": { manifest: { roles: ["Box"] }, says: 'roles[0] "Box" must be one of box, local, mac, windows' },
  "unknown-key": { manifest: { needs: { netwrok: [] } }, says: "the nearest is network" },
  "duplicate-entry": { manifest: tools(add, add), says: 'does.tools lists "bakery.add" twice' },
  deprecated: { manifest: { apiVersion: 1 }, says: "apiVersion is deprecated" },
  "reserved-name": { manifest: { name: "doctor" }, says: 'name "doctor" belongs to a Vyre command' },
  "built-in-only": { manifest: { needs: { vault: [] } }, says: "needs.vault is built in only in 0.2" },
  replaces: { manifest: { replaces: "memory" }, says: "replaces: an added module can't replace one of Vyre's modules" },
  "loads-nowhere": { manifest: { roles: ["windows"] }, says: 'roles ["windows"] loads nowhere in 0.2' },
  "requires-itself": { manifest: { requires: ["bakery"] }, says: "requires names bakery" },
  "tool-not-object": { manifest: tools("bakery.add"), says: 'tool "bakery.add" must be an object like { "name": ' },
  "tool-prefix": { manifest: tools({ name: "add" }), says: 'tool "add" must start with "bakery."' },
  "reach-person": {
    manifest: tools({ ...add, reach: "person" }),
    says: `reach "person" is kept for Vyre's own tools; use "asked"`,
  },
  "outward-reach": {
    manifest: tools({ ...add, reach: "hook", outward: "pay" }),
    says: 'an outward tool must have reach "anyone" or "asked"',
  },
  "bad-plan": {
    manifest: tools({ ...add, outward: "pay", sends: [{ method: "POST", url: "https://a.example", body: "{any}" }] }),
    says: "does.tools[0].sends[0]: a pay tool may not use {any}",
  },
  "wire-name-too-long": {
    manifest: { name: "b".repeat(41), ...tools({ name: `${"b".repeat(41)}.${"v".repeat(20)}` }) },
    says: "is 62 characters long, and MCP clients refuse a name over 53",
  },
  "wire-name-collision": {
    manifest: tools({ name: "bakery.a.b" }, { name: "bakery.a_b" }),
    says: "are both bakery_a_b",
  },
  "unknown-tool": {
    manifest: { does: { commands: [{ verb: "add", tool: "bakery.add" }] } },
    says: "names bakery.add, which is not under does.tools",
  },
  "unknown-command": {
    manifest: { shows: { deck: ["slash:add"] } },
    says: "names add, which is not under does.commands",
  },
  "now-not-plain": {
    manifest: { ...tools({ ...add, reach: "asked" }), shows: { deck: ["now:bakery.add"] } },
    says: "is called unasked",
  },
  "bad-schedule": {
    manifest: { does: { tools: [add], schedules: [{ tool: add.name, cron: "* * * * * *" }] } },
    says: "must be five fields",
  },
  "bad-verify": {
    manifest: tools({ ...add, reach: "hook", verify: { scheme: "stripe", credential: "signing" } }),
    says: "needs.credentials has no signing",
  },
  "needs-tools-wildcard": {
    manifest: { needs: { tools: ["notes.*"] } },
    says: 'needs.tools "notes.*": an added module names each tool it calls',
  },
  "reserved-event": { start: 'ctx.events.emit("turn.said", {});', says: "event turn.said is reserved" },
  "foreign-event-noun": { manifest: { watches: { emits: ["order.added"] } }, says: 'does not start with "bakery."' },
  "setting-prefix": {
    manifest: setting({ key: "shop.target" }),
    says: 'setting "shop.target" must start with "bakery."',
  },
  "bad-setting": { manifest: setting({ min: 1, default: 0 }), says: "its default must be at least 1" },
  "secret-setting": { manifest: setting({ secret: true }), says: "the module can still read it" },
  "oauth-hosts": {
    manifest: {
      needs: {
        credentials: [
          {
            id: "diary",
            kind: "oauth",
            provider: "juniper",
            purpose: "read",
            oauth: {
              authorizeUrl: "https://id.juniper.example/a",
              tokenUrl: "https://id.juniper.example/t",
              scopes: [],
            },
          },
        ],
      },
    },
    says: "the sign-in diary needs hosts",
  },
  "summary-style": { manifest: tools({ ...add, summary: "Add an order" }), says: "one lowercase line" },
  "em-dash": { manifest: { description: "Orders \u2014 daily." }, says: "description has an em dash" },
  "section-sign": {
    manifest: tools(add),
    start: 'ctx.tool("bakery.add", { description: "See \u00a7 2" });',
    says: "has a section sign",
  },
  "real-name": {
    manifest: { ...tools(add), "x-private-words": ["Juniper Studio"] },
    start: 'ctx.tool("bakery.add", { examples: [{ input: { customer: "juniper studio" } }] });',
    says: "names a real person or business",
  },
  "syntax-error": { start: "const kg: number = 1;", says: "this is not valid JavaScript" },
  "no-start": { files: { "index.js": "export function start() {}" }, says: "has no default export with start(ctx)" },
  "forbidden-import": {
    top: 'import "node:child_process";',
    says: "imports node:child_process; a module has no process, socket or thread of its own",
  },
  "vyre-import": {
    top: 'import "../core/store.js";',
    says: "imports ../core/store.js; a module never imports Vyre's files",
  },
  "outside-import": { top: 'import "../prices.js";', says: "imports ../prices.js, which is outside the module folder" },
  "missing-import": { top: 'import "./prices.js";', says: "imports ./prices.js, which is not a file" },
  "unshipped-package": { top: 'import "prices";', says: "a package that the module folder does not ship" },
  "computed-import": { start: "await import(ctx.version);", says: "a name that is computed" },
  "global-network": { start: 'await fetch("https://flour.example");', says: "uses the global fetch" },
  "internal-member": { start: 'ctx.vault.fetch("key");', says: "ctx.vault.fetch is built in only" },
  presence: {
    manifest: tools(add),
    start: 'ctx.tool("bakery.add", { presence: true });',
    says: "bakery.add asks for presence",
  },
  "reserved-tool-key": {
    manifest: tools(add),
    start: 'ctx.tool("bakery.add", { callers: [] });',
    says: "bakery.add sets callers",
  },
  "ignored-tool-key": {
    manifest: tools(add),
    start: 'ctx.tool("bakery.add", { inputSchema: {} });',
    says: "bakery.add sets inputSchema, which ctx.tool ignores",
  },
  "not-a-response": {
    manifest: { needs: { network: ["flour.example"] } },
    start: 'const answer = await ctx.fetch("https://flour.example"); if (!answer.ok) return;',
    says: "the answer of ctx.fetch is not a Response, and has no ok",
  },
  "fast-poll": {
    start: "let timer; const poll = () => { timer = setTimeout(poll, 5 * 1000); };",
    says: "renews itself every 5000 ms",
  },
  "fast-interval": { start: "setInterval(() => {}, 5 * 1000);", says: "start left a 5000 ms interval running" },
  "unused-declaration": {
    manifest: { needs: { network: ["flour.example"] } },
    says: "declares flour.example, which nothing uses",
  },
  "undeclared-tool": {
    start: 'ctx.tool("bakery.add", {});',
    says: "registered tool bakery.add, which its manifest does not declare",
  },
  "undeclared-emit": {
    start: 'ctx.events.emit("bakery.baked");',
    says: "emitted bakery.baked, which its manifest does not declare under watches.emits",
  },
  "undeclared-subscription": {
    start: 'ctx.events.on("memory.*", () => {});',
    says: "subscribed to memory.*, which its manifest does not declare under watches.on",
  },
  "undeclared-call": { start: 'ctx.call("notes.add");', says: "ctx.call notes.add, which needs.tools does not list" },
  "undeclared-host": {
    start: 'ctx.fetch("https://flour.example/prices");',
    says: "fetched flour.example, which needs.network does not list",
  },
  "undeclared-credential": {
    start: 'ctx.vault.request("supplier", {});',
    says: "asked the vault for supplier, which needs.credentials does not declare",
  },
  "undeclared-door": {
    start: 'ctx.push.offer({ kind: "ready" });',
    says: "ctx.push.offer needs ready under shows.notices (undeclared)",
  },
  "fetch-method": {
    start: 'ctx.fetch("https://flour.example", { method: "POST" });',
    says: "ctx.fetch sends GET or HEAD with no body",
  },
  "call-not-declared": { start: 'ctx.call("memory.search");', says: "answers not_declared" },
};

test.each(Object.entries(CASES))("%s is found, with its words, a place and a fix", (code, given) => {
  const dir = moduleWith({ "index.js": entry(given.start, given.top), ...given.files }, given.manifest);
  const { ok, findings } = checkModule(dir, { limits: { folderFiles: 5, folderBytes: 2 ** 22 } });
  const found = findings.find((item) => item.code === code);
  expect(found).toMatchObject({
    message: expect.stringContaining(given.says),
    fix: expect.stringMatching(/\w/),
    file: expect.any(String),
    line: expect.any(Number),
    column: expect.any(Number),
  });
  expect(ok).toBe(found?.severity === "warning");
});

test("every code that needs no run has a case", () => {
  const codes = Object.keys(CATALOGUE);
  expect(Object.keys(CASES)).toEqual(codes.slice(0, codes.indexOf("start-threw")));
});
