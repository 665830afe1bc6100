import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { McpMethod } from "@vyre/contract";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { agentAt, agentOn, CLIENTS, hostOf, listen, type TestTool } from "../host.fixture.js";
import { mount } from "../loopback.fixture.js";
import { createMcpServer } from "./server.js";

const PNG = { $media: "image/png", base64: "AP8=" };

/** A wrapped server's answer to one method. */
const serving = (module: string, serves: McpMethod, answer: (params: Record<string, string>) => object): TestTool => ({
  name: `${module}.${serves.replaceAll("/", ".")}`,
  module,
  serves,
  answer: (params) => ({ data: answer(params) }),
});

const shelf = (module: string, scheme: string): TestTool[] => [
  serving(module, "resources/list", ({ cursor }) =>
    cursor ? { resources: [{ uri: "shared://a", name: "a" }] } : { resources: [], nextCursor: "2" },
  ),
  serving(module, "resources/templates/list", () => ({
    resourceTemplates: [{ uriTemplate: `${scheme}://{id}`, name: "t" }],
  })),
  serving(module, "resources/read", ({ uri }) => ({ contents: [{ uri, text: module }] })),
];

describe.each(CLIENTS)("a %s client", (kind) => {
  const agentOf = async (...tools: TestTool[]) => agentAt(kind, (await listen(hostOf(...tools))).path);

  test("gets each of a result's media as its own kind of content", async () => {
    const kit = await agentOf({ name: "bakery.echo" });
    const files = ["audio/wav", "application/pdf", "image/svg+xml"].map(($media) => ({ $media, base64: "PHM+" }));
    const { content, structuredContent } = await kit.call("bakery_echo", { photo: PNG, files });
    expect(structuredContent).toMatchObject({ photo: { attachment: 1, type: "image/png", bytes: 2 } });
    expect(content.slice(1)).toMatchObject([
      { type: "image", mimeType: "image/png", data: "AP8=" },
      { type: "audio", mimeType: "audio/wav", data: "PHM+" },
      { type: "resource", resource: { mimeType: "application/pdf", blob: "PHM+" } },
      { type: "resource", resource: { mimeType: "image/svg+xml", text: "<s>" } },
    ]);
    expect((await kit.call("bakery_echo", PNG)).content).toMatchObject([{ type: "image" }]);
  });

  test("hears progress, and its cancel reaches the host", async () => {
    const stopped = vi.fn();
    const kit = await agentOf({
      name: "bakery.bake",
      answer(_, { signal, progress }) {
        signal?.addEventListener("abort", stopped);
        progress?.(1, 3, "warming");
        return new Promise(() => {});
      },
    });
    const control = new AbortController();
    const onprogress = vi.fn(() => control.abort());
    const options = { signal: control.signal, onprogress };
    const rest = (kind === "1.x" ? [undefined, options] : [options]) as [typeof options];
    await expect(kit.client.callTool({ name: "bakery_bake" }, ...rest)).rejects.toThrow();
    expect(onprogress).toHaveBeenCalledWith({ progress: 1, total: 3, message: "warming" });
    await vi.waitUntil(() => stopped.mock.calls.length > 0, 20_000);
  });

  test("gets a wrapped server's result and hints as the server gave them", async () => {
    const content = [
      { type: "text", text: "sold out" },
      { type: "resource_link", uri: "shop://rye", name: "rye" },
    ];
    const result = { content, structuredContent: { left: 0 }, isError: true };
    const mcp = { title: "Stock", annotations: { readOnlyHint: true } };
    const kit = await agentOf(
      { name: "shop.stock", mcp, answer: () => ({ data: result }) },
      { name: "shop.order", mcp, outward: "post", answer: () => ({ held: "hold-1" }) },
    );
    const { tools } = await kit.client.listTools();
    expect(tools).toMatchObject([mcp, { annotations: { readOnlyHint: false } }]);
    expect(await kit.call("shop_stock")).toMatchObject(result);
    expect((await kit.call("shop_order")).structuredContent).toMatchObject({ held: "hold-1" });
  });

  test("uses wrapped servers' prompts and resources, each at its own server", async () => {
    const say = (text: string) => ({ messages: [{ role: "user", content: { type: "text", text } }] });
    const { client, names } = await agentOf(
      serving("shop", "prompts/list", () => ({ prompts: [{ name: "daily_note" }] })),
      serving("shop", "prompts/get", (params) => say(JSON.stringify(params))),
      { ...serving("mill", "prompts/list", () => ({})), answer: () => ({ error: { code: "crashed", message: "no" } }) },
      ...shelf("shop", "shop"),
      ...shelf("mill", "mill"),
    );
    expect(await names()).toEqual([]);
    expect((await client.listPrompts()).prompts).toEqual([{ name: "shop_daily_note" }]);
    expect(await client.getPrompt({ name: "shop_daily_note", arguments: { day: "1" } })).toMatchObject(
      say('{"name":"daily_note","arguments":{"day":"1"}}'),
    );
    await expect(client.getPrompt({ name: "mill_other" })).rejects.toThrow("there is no prompt");
    expect((await client.listResources()).resources).toHaveLength(2);
    expect((await client.readResource({ uri: "mill://7" })).contents).toEqual([{ uri: "mill://7", text: "mill" }]);
    await expect(client.readResource({ uri: "shared://a" })).rejects.toThrow("shop and mill both serve");
    await expect(client.readResource({ uri: "silo://7" })).rejects.toThrow(/not found/i);
  });
});

test("half an emoji never goes on the wire, and text that only spells one is kept", async () => {
  const cut = "rye \u{1f35e}".slice(0, -1);
  const host = hostOf(
    { name: "bakery.echo", description: cut },
    { name: "bakery.fail", answer: () => ({ error: { code: "failed", message: cut } }) },
  );
  const kit = await agentAt("1.x", (await listen(host, { instructions: () => cut })).path);
  const spelt = "\\ud83c \u{1f35e}";
  const echoed = await kit.call("bakery_echo", { [cut]: [cut, spelt] });
  expect(echoed.structuredContent).toEqual({ "rye \ufffd": ["rye \ufffd", spelt] });
  const [{ description } = {}] = (await kit.client.listTools()).tools;
  for (const text of [description, (await kit.call("bakery_fail")).text, kit.client.getInstructions()])
    expect(text).toMatch(/rye \ufffd$/);
});

test("instructions stay short whatever the modules say, with the rule about holds first", async () => {
  const instructions = () => Array.from({ length: 50 }, (_, n) => `Module ${n} says "${"x".repeat(300)}"`).join("\n\n");
  const text = (await agentAt("1.x", (await listen(hostOf(), { instructions })).path)).client.getInstructions();
  expect(text).toMatch(/^These tools .* gate_status\.\n\nModule 0 says .*"$/s);
  expect(text?.length).toBeLessThanOrEqual(2000);
});

test("over HTTP a long id keeps its digits, and a client that leaves cancels its call", async () => {
  const stopped = vi.fn();
  const answer: TestTool["answer"] = (_, { signal }) => new Promise(() => signal?.addEventListener("abort", stopped));
  const host = hostOf({ name: "bakery.echo" }, { name: "bakery.bake", answer });
  const mcp = createMcpServer(host);
  onTestFinished(mcp.close);
  const { url } = await mount(mcp.http({ token: "juniper" }));
  const headers = {
    authorization: "Bearer juniper",
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  const params = '{"name":"bakery_echo","arguments":{"id":9007199254740993}}';
  const body = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${params}}`;
  await (await fetch(url, { method: "POST", headers, body })).text();
  expect(host.calls[0]?.input).toEqual({ id: "9007199254740993" });

  const { client } = await agentOn(
    "2.x on 2026",
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
  );
  const control = new AbortController();
  const baking = client.callTool({ name: "bakery_bake" }, { signal: control.signal }).catch(() => {});
  await vi.waitUntil(() => host.calls.length === 2, 20_000);
  control.abort();
  await baking;
  await vi.waitUntil(() => stopped.mock.calls.length > 0, 20_000);
});
