import type { FindingCode } from "@vyre/manifest";
import type { ConformOptions } from "./conform.js";

/** A module for `writeModule` that earns one code. `also` is what the same mistake earns besides. */
interface Failing {
  body: string;
  manifest?: object;
  options?: ConformOptions;
  also?: FindingCode[];
}

const OK = "go(() => ({}));";
const FOREVER = "new Promise(() => {})";
const declaring = (entry: object) => ({ does: { tools: [{ name: "bakery.go", ...entry }] } });
const KEY = { needs: { credentials: [{ id: "key", kind: "api-key", provider: "flourco", purpose: "order" }] } };
const NEEDS_ID = 'go(() => ({}), { input: { type: "object", required: ["id"] } });';

export const READS_PRICES = {
  body: 'go(async () => (await ctx.fetch("https://prices.example/")).json());',
  manifest: { needs: { network: ["prices.example"] } },
};

export const FAILING: Partial<Record<FindingCode, Failing>> = {
  "start-threw": { body: 'throw new Error("no oven");' },
  "start-too-slow": { body: `await ${FOREVER};`, options: { timing: { startMs: 100 } } },
  "unregistered-tool": { body: "" },
  "no-examples": { body: "go(() => ({}), { examples: [] });" },
  "bad-schema": { body: 'go(() => ({}), { input: { type: "object", required: "id" } });' },
  "schema-root-combinator": { body: 'go(() => ({}), { input: { type: "object", oneOf: [{}] } });' },
  "schema-not-object": { body: 'go(() => [], { output: { type: "array" } });' },
  "example-invalid": { body: NEEDS_ID },
  "example-failed": { body: 'go(() => { throw new Error("no code"); });' },
  "example-needs-fakes": { ...READS_PRICES, options: { install: true } },
  "result-not-json": { body: "go(() => ({ id: 1n }));" },
  "result-not-output": { body: 'go(() => ({}), { output: { type: "object", required: ["id"] } });' },
  "unpredicted-write": {
    body: 'go(() => ctx.vault.request("key", { url: "https://api.flourco.example/orders" }));',
    manifest: { ...declaring({ outward: "pay" }), ...KEY },
  },
  "write-not-planned": {
    body: 'go(() => ctx.vault.request("key", { method: "POST", url: "https://api.flourco.example/refunds" }));',
    manifest: {
      ...declaring({ outward: "pay", sends: [{ method: "POST", url: "https://api.flourco.example/" }] }),
      ...KEY,
    },
  },
  "outward-not-held": { body: NEEDS_ID, manifest: declaring({ outward: "pay" }), also: ["example-invalid"] },
  "stop-threw": { body: `${OK} return { stop() { throw new Error("stuck"); } };` },
  "stop-too-slow": { body: `${OK} return { stop: () => ${FOREVER} };`, options: { timing: { stopMs: 100 } } },
  "timer-after-stop": { body: `${OK} setInterval(() => {}, 60_000);` },
  "listener-after-stop": {
    body: `${OK} ctx.events.on("notes.added", () => {});`,
    manifest: { watches: { on: ["notes.added"] } },
  },
  "second-start-failed": { body: `${OK} ctx.store.db.exec("CREATE TABLE bakery_orders (id)");` },
  "schema-changed": { body: `${OK} ctx.store.db.exec("CREATE TABLE bakery_" + Date.now() + " (id)");` },
  "no-wall": { body: OK, options: { wall: { kind: "none", reason: "a test chose none" } } },
  "fast-interval": {
    body: `${OK} const t = setInterval(() => {}, JSON.parse("500")); return { stop: () => clearInterval(t) };`,
  },
};
