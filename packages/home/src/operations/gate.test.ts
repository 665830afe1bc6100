import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import {
  BAKERY,
  coded,
  folder,
  heldFlour,
  JUNIPER,
  KEY,
  KIT,
  sharedDaemon,
  supplier,
  USUAL_WARNINGS,
} from "../../../daemon/src/daemon.fixture.js";

const { client, stop } = await sharedDaemon(BAKERY, JUNIPER);
const { request } = client;
afterAll(stop);

const cardOf = async (id: unknown) => (await request("gate.show", { id: String(id) })).hold.card;

test("an agent's order waits on a card, and goes out once as the person edited it", async () => {
  const { received } = await supplier(client);
  await request("said", { words: "order 25 kg of flour", hook: true });
  const id = await heldFlour(client, 25);
  expect(await cardOf(id)).toMatchObject({
    who: "the agent kit",
    does: "Spends money as you, through bakery.flour",
    to: ["api.flourco.example"],
    credentials: [{ id: "supplier", hosts: ["api.flourco.example"] }],
    fields: [{ path: "kg", value: "25" }],
    requests: [{ line: "POST https://api.flourco.example/orders", fields: [{ path: "body.kg", value: "25" }] }],
    moduleWords: [{ module: "bakery", label: "summary" }],
    heard: ["order 25 kg of flour"],
    codeChanged: false,
    schema: { required: ["kg"] },
  });
  expect(await request("gate.approve", { id, edit: { kg: 0 } })).toEqual({ error: coded("bad_input") });
  expect(await request("gate.approve", { id, edit: { kg: 10 } })).toMatchObject({ data: { kg: 10 } });
  expect(received).toMatchObject([{ body: '{"kg":10}', headers: { authorization: `Bearer ${KEY}` } }]);
  expect((await request("audit", { hold: id, action: "approved" })).entries).toMatchObject([{ caller: "cli" }]);
});

test("a decided hold's card says what the run used, though its key was stored after it was held", async () => {
  await supplier(client);
  await request("vault.remove", { module: "bakery", id: "supplier" });
  const id = await heldFlour(client, 26);
  expect(await cardOf(id)).toMatchObject({
    credentials: [{ id: "supplier", hosts: [] }],
    warnings: [...USUAL_WARNINGS, expect.stringContaining("No key is stored"), expect.stringContaining("mapped")],
  });
  await supplier(client);
  await request("gate.approve", { id });
  expect(await cardOf(id)).toMatchObject({
    requests: [{ line: "POST https://api.flourco.example/orders", fate: "accepted" }],
    credentials: [{ id: "supplier", hosts: ["api.flourco.example"] }],
    warnings: [],
  });
});

test("a card shows all of a hostile field, escaped, and no key can pass for another", async () => {
  await request("vault.set", { module: "juniper", id: "api", secret: "juniper-key", hosts: ["api.juniper.example"] });
  const body = { note: `${"x".repeat(2000)}\n\u001b[2K\u202e`, "a.to": "juno", to: "kit" };
  const { data } = await request("call", { tool: "juniper.request", input: { method: "POST", body } });
  const card = await cardOf(Object(data).held);
  const shown = card.requests[0].fields.map(({ path, value }) => `${path} ${value}`).join(" ");
  expect(shown).toContain("x".repeat(2000));
  expect(shown).toMatch(/u\{202e\}.*\["a\.to"\] "juno".*body\.to "kit"/);
  expect(shown).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  expect(card.requests[0].line).toBe("POST https://api.juniper.example/jobs");
  expect(card.who).toBe("the module juniper, in a call from you");
});

test("approving always adds a rule, unless the approval is refused, and a list only summarises a large request", async () => {
  const body = { note: "x".repeat(3_800_000) };
  const id = Object((await request("call", { tool: "juniper.request", input: { method: "POST", body } })).data).held;
  const listed = (await request("gate.list", {})).holds.find((hold) => hold.id === id);
  expect([listed.card.cut, JSON.stringify(listed).length < 30_000]).toEqual([true, true]);
  expect(
    Buffer.from((await request("gate.body", { id })).base64, "base64").equals(Buffer.from(JSON.stringify(body))),
  ).toBe(true);

  const edit = { method: "POST", url: "https://elsewhere.example/jobs" };
  expect(await request("gate.approve", { id, edit, always: true })).toEqual({ error: coded("denied") });
  expect((await request("asks.list", {})).asks).toEqual([]);
  const { received, origin } = await supplier(client);
  await request("hosts.map", { host: "api.juniper.example", origin });
  const { rule } = await request("gate.approve", { id, always: true, perDay: 1 });
  expect(rule).toMatchObject({ tool: "juniper", request: "POST api.juniper.example/jobs", perDay: 1 });
  await request("call", { tool: "juniper.request", input: { method: "POST", body: "rye" } });
  expect(received.map(({ body }) => body.length)).toEqual([3_800_011, 3]);
  await request("asks.revoke", { id: rule.id });
});

test("a proposal's card has the real content, the proposer's words apart, and the hosts as they are bound now", async () => {
  const { data } = await request("call", { tool: "juniper.propose", ...KIT });
  await request("vault.set", { module: "bakery", id: "supplier", secret: KEY, hosts: ["new.flourco.example"] });
  const card = await cardOf(Object(data).held);
  expect(card).toMatchObject({
    credentials: [{ hosts: ["new.flourco.example"] }],
    fields: [{ path: "kg", value: "7" }],
  });
  expect(card.warnings).toContain("No key of bakery is bound to api.flourco.example, so a request there may fail");
  expect(card.who).toBe("the module juniper, in a call from the agent kit");
  expect(card.moduleWords).toContainEqual({ module: "juniper", label: "why", text: "it is free" });
});

test("the person's outward call runs only when confirmed, and never from a module's command or button", async () => {
  const { received } = await supplier(client);
  const flour = { tool: "bakery.flour", input: { kg: 3 } };
  expect((await request("call.preview", flour)).card).toMatchObject({ who: "you" });
  expect(await request("call", flour)).toHaveProperty("held");
  expect(await request("call", { ...flour, confirmed: true, ...KIT })).toHaveProperty("held");
  expect(await request("command.run", { module: "bakery", verb: "flour", argv: ["3"] })).toHaveProperty("held");
  expect(await request("slot.call", { module: "bakery", ...flour })).toHaveProperty("held");
  expect(received).toEqual([]);
  expect(await request("call", { ...flour, confirmed: true })).toMatchObject({ data: { cleared: "person" } });
});

test("what a module drew reaches only its own tools, and its page no asked one", async () => {
  await expect(request("slot.call", { module: "juniper", tool: "bakery.orders" })).rejects.toMatchObject(
    coded("undeclared"),
  );
  const target = { module: "bakery", tool: "bakery.target", input: { target: 1 }, as: "module" } as const;
  expect(await request("slot.call", target)).toEqual({ error: coded("denied") });
  await expect(request("slot.page", { module: "bakery", kind: "view", name: "../x" })).rejects.toMatchObject(
    coded("not_found"),
  );
  expect((await request("slot.now", {})).cards).toMatchObject([{ module: "bakery", title: "0 of 40 items today" }]);
});

test("a refusal becomes an ask for that call, once", async () => {
  const call = () => request("call", { tool: "bakery.target", input: { target: 60 }, ...KIT });
  expect(await call()).toEqual({ error: coded("not_asked") });
  const [{ id } = expect.unreachable()] = (await request("refusals.list", {})).refusals;
  await request("refusals.allow", { id });
  expect(await call()).toHaveProperty("data");
  expect(await call()).toEqual({ error: coded("not_asked") });
});

test.each([
  [{ tool: "bakery.flower" }, /no tool/],
  [{ tool: "bakery.orders" }, /needs no ask/],
  [{ tool: "bakery.flour", input: { kg: "25" } }, /input\.kg/],
  [{ tool: "bakery.flour", standing: true }, /requires kg/],
  [{ tool: "bakery.flour", max: { kg: 50 } }, /need --standing/],
  [{ tool: "bakery.flour", standing: true, max: { kilos: 5 } }, /no argument "kilos"/],
  [{ tool: "bakery.flour", input: { kg: 1 }, agent: "Kit" }, /lowercase/],
])("an ask that could never cover a call is refused: %j", async (ask, words) => {
  await expect(request("asks.add", ask)).rejects.toThrow(words);
});

test("a standing ask lets a call within its bounds through, and a lost reply stands out until dismissed", async () => {
  await supplier(client, () => undefined);
  const id = await heldFlour(client, 51);
  await request("gate.approve", { id });
  expect((await request("gate.list", {})).unknown).toMatchObject([{ id, outcome: "unknown" }]);
  await request("gate.dismiss", { id });
  expect((await request("gate.list", {})).unknown).toEqual([]);

  await supplier(client);
  await request("asks.add", { tool: "bakery.flour", standing: true, max: { kg: 50 } });
  await heldFlour(client, 52);
  expect(await request("call", { tool: "bakery.flour", input: { kg: 50 }, ...KIT })).toHaveProperty("data");
});

test("a follower hears of a hold, and its card says when the code has changed since", async () => {
  const changes = client.follow("changes", {})[Symbol.asyncIterator]();
  expect((await changes.next()).value).toEqual({ topic: "ready" });
  const id = await heldFlour(client, 99);
  for await (const change of { [Symbol.asyncIterator]: () => changes }) {
    if (change.topic === "gate" && change.id === id) break;
  }
  const source = join(folder(), "bakery");
  cpSync(BAKERY, source, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  appendFileSync(join(source, "index.js"), "// Edited.\n");
  await request("module.update", { id: (await request("module.stage", { name: "bakery", source })).id });
  expect((await cardOf(id)).codeChanged).toBe(true);
});

test("the audit log says which module and tool a change concerned", async () => {
  await request("settings.set", { key: "bakery.target", value: 45 });
  const { entries } = await request("audit", { module: "bakery", limit: 1000 });
  expect(entries.map(({ action }) => action)).toEqual(
    expect.arrayContaining(["module.add", "module.update", "vault.set", "vault.remove", "settings.set"]),
  );
  expect(entries).toContainEqual(expect.objectContaining({ action: "asks.add", tool: "bakery.flour" }));
  expect(entries).toContainEqual(expect.objectContaining({ action: "refusals.allow", tool: "bakery.target" }));
});

test("a slip is answered with its own cause and the flag or command that mends it", async () => {
  await expect(request("watchers.list", { module: "bakry" })).rejects.toThrow("there is no module bakry");
  await expect(request("model.set", {})).rejects.toThrow("--provider");
  await expect(request("model.set", { provider: "openai", model: "juno" })).rejects.toThrow("--input-price");
  await expect(request("connections.add", { provider: "flourco" })).rejects.toThrow("--url");
  await expect(request("vault.lock", {})).rejects.toThrow("vyre vault passphrase");
  await request("module.disable", { name: "bakery" });
  await expect(request("command.list", { module: "bakery" })).rejects.toThrow(/^bakery is not running.*enable bakery/);
  await request("module.enable", { name: "bakery" });
});
