// Writes a sample home and its backup, for src/earlier/earlier-homes.test.ts to open in every later version.
// Run it once whenever a stored format changes: npm run fixture:home -- <version>
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createClient } from "../src/client.js";
import { SAMPLE } from "../src/earlier/sample-home.fixture.js";
import { startDaemon } from "../src/index.js";

const fixture = (path: string): string => fileURLToPath(new URL(`../fixtures/${path}`, import.meta.url));
const [version = ""] = process.argv.slice(2);
const target = fixture(`homes/${version}`);
if (!/^\d[\w.-]*$/.test(version) || existsSync(target)) {
  throw new Error("name a version that has no folder under fixtures/homes. An earlier one is never written again");
}

// A home remembers some of its environment.
for (const name of Object.keys(process.env)) if (/proxy|^NODE_EXTRA|^XDG_|^DBUS_/i.test(name)) delete process.env[name];

// The lock file records where a module came from, so that place should say nothing of this machine.
const root = mkdtempSync("/tmp/vyre-sample-");
const [home, source, backup] = [join(root, "home"), join(root, "pantry"), join(root, "home.vyre")];
const supplier = createServer((_, response) => response.end("{}"));
await once(supplier.listen(0, "127.0.0.1"), "listening");
const daemon = await startDaemon({ home, keychain: false, now: () => SAMPLE.at });
const { request } = createClient({ home });

async function call(tool: string, input: object): Promise<string> {
  const { held = "", error } = await request("call", { tool, input, as: "agent", agent: "kit" });
  if (error) throw new Error(error.message);
  return held;
}

async function addModule(): Promise<void> {
  cpSync(fixture("pantry"), source, { recursive: true });
  await request("module.add", { id: (await request("module.stage", { source })).id });
  await request("watchers.on", { module: "pantry", id: "rye" });
  await call("pantry.stock", { item: "rye" });
  const manifest = join(source, "module.json");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace('"1.0.0"', '"1.1.0"'));
  await request("module.update", { id: (await request("module.stage", { name: "pantry" })).id });
  await call("pantry.stock", { item: "spelt" });
}

async function useGate(): Promise<void> {
  const { host, secret } = SAMPLE;
  await request("vault.set", { module: "pantry", id: "supplier", secret, hosts: [host] });
  await request("hosts.map", { host, origin: `http://127.0.0.1:${(supplier.address() as AddressInfo).port}` });
  await request("gate.approve", { id: await call("pantry.order", { kg: 25 }), edit: { kg: 10 } });
  await request("gate.reject", { id: await call("pantry.order", { kg: 500 }), reason: "too much" });
  await call("pantry.order", { kg: 30 });
  await request("hosts.map", { host, origin: "https://staging.flourco.example" });
  await request("asks.add", { tool: "pantry.order", input: { kg: 7 } });
  await request("asks.add", { tool: "pantry.order", standing: true, max: { kg: 5 }, perDay: 2 });
}

async function configure(): Promise<void> {
  await request("settings.set", { key: "pantry.shelves", value: 8 });
  await request("settings.set", { key: "pantry.shelves", value: 2, project: "juniper" });
  const prices = { inputUsdPerMillion: 1, outputUsdPerMillion: 2 };
  await request("model.set", {
    provider: "openai",
    model: "juno",
    baseUrl: "https://model.example/v1",
    key: "sample-model-key",
    ...prices,
  });
  await request("connections.add", {
    provider: "flourco",
    url: "https://mcp.flourco.example/mcp",
    token: "sample-vendor-token",
    reads: ["prices"],
  });
  await request("hooks.url", { tool: "pantry.delivered" });
  mkdirSync(join(home, "profiles/reader"), { recursive: true });
  writeFileSync(join(home, "profiles/reader/profile.yml"), "allow: [pantry.list]\n");
}

try {
  await request("settings.set", { key: "push.quiet", text: "off" });
  await addModule();
  await useGate();
  await configure();
  await request("backup", { file: backup, passphrase: SAMPLE.passphrase });
  await daemon.close();
  cpSync(home, join(target, "home"), { recursive: true, filter: (path) => !/\/(run|scratch)$/.test(path) });
  cpSync(backup, join(target, "home.vyre"));
  console.log(`Wrote ${target}`);
} finally {
  await daemon.close();
  supplier.close();
  rmSync(root, { recursive: true, force: true });
}
