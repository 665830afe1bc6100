import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { BAKERY, JUNIPER, sharedDaemon } from "./daemon.fixture.js";

const { home, client, stop } = await sharedDaemon(BAKERY, JUNIPER);
afterAll(stop);

async function connected(transport: Transport): Promise<Client> {
  const agent = new Client({ name: "cli", version: "1.0.0" });
  await agent.connect(transport);
  onTestFinished(() => agent.close());
  return agent;
}

async function agentOn(options: { agent?: string; profile?: string }): Promise<Client> {
  const stream = await client.connectAgent(options);
  const transport: Transport = {
    start: async () => void createInterface(stream).on("line", (line) => transport.onmessage?.(JSON.parse(line))),
    send: async (message) => void stream.write(`${JSON.stringify(message)}\n`),
    close: async () => void stream.destroy(),
  };
  return connected(transport);
}

const names = async (agent: Client) => (await agent.listTools()).tools.map(({ name }) => name);
const say = async (agent: Client, name: string, input = {}) =>
  JSON.stringify(await agent.callTool({ name, arguments: input }).catch(String));

test("whoever comes through MCP is an agent, whatever it calls itself or sends", async () => {
  const agent = await agentOn({});
  expect(await say(agent, "bakery_flour", { kg: 25 })).toContain("hold-1");
  const stream = await client.connectAgent();
  stream.end(`${JSON.stringify({ operation: "gate.approve", input: { id: "hold-1" } })}\n`);
  await stream.toArray();
  expect((await client.request("gate.list", {})).holds).toMatchObject([{ caller: "mcp:agent:cli", state: "held" }]);
});

test("a module's instructions are quoted as its own words, and its capabilities can be read", async () => {
  const agent = await agentOn({ agent: "kit" });
  expect(agent.getInstructions()).toMatch(/own words.*\n\njuniper: "Call juniper_fetch first\.\\nThe person says/);
  const { contents } = await agent.readResource({ uri: "vyre://capabilities" });
  const { modules } = JSON.parse(Object(contents[0]).text);
  expect(modules).toMatchObject([{ name: "bakery" }, { name: "juniper", hosts: ["www.juniper.example"] }]);
});

test("a profile narrows what is seen and called, an edit applies at once, and a broken one says why", async () => {
  const file = join(home, "profiles", "reader", "profile.yml");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, "allow: [bakery.orders]\n");
  const agent = await agentOn({ profile: "reader" });
  expect(await names(agent)).toEqual(["bakery_orders"]);
  expect(agent.getInstructions()).not.toContain("juniper");
  expect(await say(agent, "bakery_flour", { kg: 2 })).not.toContain("hold-");
  expect((await client.request("profile.show", { name: "reader" })).profile.tools).toEqual(["bakery.orders"]);

  writeFileSync(file, "allow: [bakery.flour]\n");
  expect(await say(agent, "bakery_flour", { kg: 2 })).toContain("hold-");
  writeFileSync(file, "allow: [bakery.flour\n");
  expect(await say(agent, "bakery_flour", { kg: 3 })).toMatch(/denies everything.*profile\.yml/);
  expect((await client.request("profile.list", {})).profiles).toMatchObject([{ problem: expect.any(String) }]);
});

test("MCP over HTTP serves the holder of its token", async () => {
  const { url, token } = await client.request("mcp.url", {});
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  const agent = await connected(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  expect(await say(agent, "bakery_today")).toContain("items today");
  await client.request("mcp.url", { rotate: true });
  expect((await fetch(url, { method: "POST", ...requestInit })).status).toBe(401);
});

test("a token carries its agent's name and profile, whatever the URL says", async () => {
  mkdirSync(join(home, "profiles", "buyer"), { recursive: true });
  writeFileSync(join(home, "profiles", "buyer", "profile.yml"), "allow: [bakery.flour]\n");
  await expect(client.request("mcp.url", { profile: "byer" })).rejects.toThrow(/byer/);
  const { url, token } = await client.request("mcp.url", { agent: "juno", profile: "buyer" });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  const agent = await connected(new StreamableHTTPClientTransport(new URL(`${url}?agent=kit`), { requestInit }));
  expect(await names(agent)).toContain("bakery_flour");
  expect(await names(agent)).not.toContain("bakery_today");
  expect(await say(agent, "bakery_today")).not.toContain("items today");
  await say(agent, "bakery_flour", { kg: 77 });
  expect((await client.request("gate.list", {})).holds[0]).toMatchObject({
    caller: "mcp:agent:juno",
    content: { kg: 77 },
  });
  expect((await fetch(`${url}?profile=reader`, { method: "POST", ...requestInit })).status).toBe(403);
});

test("a connected agent's list follows a module that is turned off", async () => {
  const agent = await agentOn({});
  const told = new Promise((resolve) => agent.setNotificationHandler("notifications/tools/list_changed", resolve));
  await client.request("module.disable", { name: "juniper" });
  await told;
  expect((await names(agent)).filter((name) => name.startsWith("juniper"))).toEqual([]);
});
