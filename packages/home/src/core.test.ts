import { createRequire } from "node:module";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import {
  BAKERY,
  coded,
  folder,
  JUNIPER,
  sharedDaemon,
  standIn,
  USUAL_WARNINGS,
} from "../../daemon/src/daemon.fixture.js";

const { client, stop } = await sharedDaemon(BAKERY, JUNIPER);
const { request } = client;
afterAll(stop);

const MEMORY = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-memory/dist/index.js");
const SECRET = "alex:s3cret-0123456789";
const API = { module: "juniper", id: "api", secret: SECRET, hosts: ["api.juniper.example"] };
const errand = async (verb: string, input = {}) =>
  Object((await request("call", { tool: `juniper.${verb}`, input })).data);

test.each([
  ["bearer", { headers: { authorization: `Bearer ${SECRET}` } }],
  ["basic", { headers: { authorization: `Basic ${btoa(SECRET)}` } }],
  ["header:x-key", { headers: { "x-key": SECRET } }],
  ["query:key", { url: `/jobs?key=${encodeURIComponent(SECRET)}` }],
])("the vault attaches a key as %s, and the module never sees it echoed", async (auth, seen) => {
  const { received } = await standIn((echo) => echo, { client, host: "api.juniper.example" });
  await request("vault.set", { ...API, auth });
  const answer = await errand("request", { method: "GET" });
  expect(received).toMatchObject([seen]);
  expect(answer.status).toBe(200);
  expect(JSON.stringify([answer, await request("vault.list", {})])).not.toMatch(new RegExp(`s3cret|${btoa(SECRET)}`));
});

test("a write is held and sent by the Gate, but not while the vault is locked", async () => {
  const { received } = await standIn(() => ({}), { client, host: "api.juniper.example" });
  await request("vault.set", API);
  const { held: id } = await errand("request", { method: "POST", body: { job: 1 } });
  await request("vault.passphrase", { passphrase: "rye and spelt" });
  await request("vault.lock", {});
  expect(await request("gate.approve", { id })).toEqual({ error: coded("locked") });
  await request("vault.unlock", { passphrase: "rye and spelt" });
  expect(await request("gate.approve", { id })).toMatchObject({ data: { status: 200 } });
  expect(received).toMatchObject([{ method: "POST", body: '{"job":1}' }]);
  expect((await request("vault.reset", {})).vault).toEqual({ source: "file", state: "open" });
  await expect(request("vault.set", { ...API, id: "apy" })).rejects.toThrow(/It declares: api/);
});

test("fetch reads a declared host", async () => {
  await standIn(({ url }) => ({ url }), { client, host: "www.juniper.example" });
  expect(await errand("fetch")).toEqual({ url: "/news" });
});

test("a vendor's read runs, its write is held, and the person's mark makes a tool a read", async () => {
  expect((await errand("graph", { tool: "read_graph" })).error).toMatchObject(coded("no_connection"));
  const vendor = {
    command: process.execPath,
    args: [MEMORY],
    env: { MEMORY_FILE_PATH: join(folder(), "graph.jsonl") },
    trusted: USUAL_WARNINGS.length > 0,
  };
  const added = await request("connections.add", { provider: "graph", ...vendor, token: SECRET, tokenEnv: "TOKEN" });
  expect(added.connection).toMatchObject({ hasToken: true, usedBy: ["juniper"] });
  const create = (name: string) =>
    errand("graph", {
      tool: "create_entities",
      input: { entities: [{ name, entityType: "agent", observations: [] }] },
    });

  await request("gate.approve", { id: (await create("kit")).held });
  await request("connections.mark", { provider: "graph", tool: "create_entities" });
  expect(await create("juno")).toHaveProperty("data");
  expect((await errand("graph", { tool: "read_graph" })).data.entities).toMatchObject([
    { name: "kit" },
    { name: "juno" },
  ]);
  await request("connections.remove", { provider: "graph" });
  expect((await errand("graph", { tool: "read_graph" })).error).toMatchObject(coded("no_connection"));
});

test("ask reaches the person's model at their prices, and its key does not follow a new address", async () => {
  expect((await errand("ask")).error).toMatchObject(coded("no_model", /vyre model set/));
  const usage = { prompt_tokens: 10, completion_tokens: 2 };
  const { origin, received } = await standIn(() => ({ choices: [{ message: { content: "Rye" } }], usage }));
  const model = { provider: "openai", model: "juno-1", baseUrl: `${origin}/v1`, key: "sk-juniper-0123456789" } as const;
  await expect(request("model.set", model)).rejects.toThrow(/prices/);
  await request("model.set", { ...model, inputUsdPerMillion: 1, outputUsdPerMillion: 15 });
  await request("model.set", { inputUsdPerMillion: 3 });
  expect(await errand("ask")).toEqual({ text: "Rye", usd: 60e-6 });
  expect(received).toMatchObject([{ headers: { authorization: `Bearer ${model.key}` } }]);
  expect((await request("spend", {})).today).toEqual([{ module: "juniper", ok: true, spentUsd: 60e-6, capUsd: 0.5 }]);

  const cut = await standIn(() => ({ choices: [{ message: { content: "Ry" }, finish_reason: "length" }], usage }));
  await request("model.set", { ...model, baseUrl: `${cut.origin}/v1`, inputUsdPerMillion: 3, outputUsdPerMillion: 15 });
  expect(await errand("ask")).toEqual({ error: coded("cut_off") });
  expect((await request("spend", {})).today).toMatchObject([{ spentUsd: 120e-6 }]);

  const free = { model: "kit-1", baseUrl: `${origin}/other`, inputUsdPerMillion: 0, outputUsdPerMillion: 0 };
  expect((await request("model.set", free)).model).toMatchObject({ hasKey: false });
});

test("a watcher's notice reaches ntfy, and the order shows in events, memory and a followed log", async () => {
  const { received } = await standIn(() => ({}), { client, host: "ntfy.example" });
  await request("settings.set", { key: "push.quiet", text: "off" });
  await expect(request("settings.set", { key: "push.ntfy", text: "https://ntfy.example/" })).rejects.toThrow(/topic/);
  expect((await request("settings.set", { key: "push.ntfy", text: "https://ntfy.example/alex" })).value).toBe(
    "********",
  );
  await request("watchers.on", { module: "bakery", id: "big-order" });
  await request("command.run", { module: "bakery", verb: "add", argv: ["Juniper Studio", "24"] });

  await vi.waitFor(() => expect(received).toHaveLength(1), 30_000);
  expect(JSON.parse(received[0]?.body ?? "")).toMatchObject({
    topic: "alex",
    title: expect.stringMatching(/^bakery: /),
  });
  expect((await request("notices", {})).notices).toMatchObject([{ module: "bakery", kind: "watcher" }]);
  expect((await request("memory.search", { words: "juniper" })).rows).toMatchObject([{ untrusted: true }]);
  expect((await request("events", { type: "bakery.*", limit: 1 })).events).toMatchObject([{ payload: { items: 24 } }]);
  for await (const line of client.follow("logs.follow", { module: "bakery" })) {
    expect(line.module).toBe("bakery");
    break;
  }
});

test("a followed log of events has the newest, then each new one", async () => {
  const order = (items: number) => request("call", { tool: "bakery.add", input: { customer: "kit", items } });
  await order(1);
  const seen: unknown[] = [];
  for await (const { payload } of client.follow("events.follow", { type: "bakery.*", limit: 1 })) {
    if (seen.push(payload.items) === 3) break;
    await order(seen.length + 1);
  }
  expect(seen).toEqual([1, 2, 3]);
});

test("a tip shows once, and the doctor names what a module lacks", async () => {
  expect((await request("tips.take", {})).tips).toMatchObject([{ id: "big-orders" }]);
  expect((await request("tips.take", {})).tips).toEqual([]);
  const { checks } = await client.doctor();
  expect(checks.map(({ fix }) => fix)).toContain("vyre vault set bakery/supplier --host <host>");
});
