import { once } from "node:events";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { describe, expect, test, vi } from "vitest";
import { MAX_FRAME_BYTES } from "../frames.js";
import { agentAt, CLIENTS, dial, hostOf, listen } from "../host.fixture.js";
import { createMcpServer } from "./server.js";

const output = {
  type: "object",
  required: ["kg"],
  additionalProperties: false,
  properties: { kg: { type: "integer" } },
};

describe.each(CLIENTS)("a %s client", (kind) => {
  test("calls a tool by its wire name, as an agent with the client's name made safe", async () => {
    const host = hostOf({ name: "bakery.add" });
    const kit = await agentAt(kind, (await listen(host)).path, "Kit's\nAgent: v2");
    expect(await kit.names()).toEqual(["bakery_add"]);
    const input = { items: 2, who: "person" };
    expect(await kit.call("bakery_add", input)).toMatchObject({
      structuredContent: input,
      text: JSON.stringify(input),
    });
    expect(host.calls).toEqual([{ tool: "bakery.add", input, caller: { who: "agent", name: "kit-s-agent-v2" } }]);
  });

  test("reads an error, a hold and a passed-on hold from tools that have an output schema", async () => {
    const host = hostOf(
      { name: "bakery.ok", output },
      { name: "bakery.throws", output, answer: () => ({ error: { code: "sold_out", message: "no flour" } }) },
      { name: "bakery.flour", output, outward: "pay", answer: () => ({ held: "hold-1" }) },
      { name: "bakery.write", output, answer: () => ({ data: { held: "hold-3" } }) },
    );
    const kit = await agentAt(kind, (await listen(host)).path);
    await kit.names();
    expect((await kit.call("bakery_ok", { kg: 2 })).structuredContent).toEqual({ kg: 2 });
    const thrown = await kit.call("bakery_throws");
    expect(thrown).toMatchObject({ isError: true, text: "sold_out: no flour" });
    expect(thrown.structuredContent).toBeUndefined();
    for (const [tool, held] of Object.entries({ bakery_flour: "hold-1", bakery_write: "hold-3" })) {
      const result = await kit.call(tool);
      expect(result.isError).toBeFalsy();
      expect(result.structuredContent).toMatchObject({ held });
      expect(result.text).toMatch(new RegExp(`Nothing was sent.*Do not repeat.*gate_status with id ${held}`));
    }
  });

  test("hears that a tool ran even when its result does not fit its schema", async () => {
    const kit = await agentAt(kind, (await listen(hostOf({ name: "bakery.ok", output }))).path);
    await kit.names();
    const result = await kit.call("bakery_ok", { kg: "two" });
    expect(result).toMatchObject({ isError: true, text: expect.stringMatching(/^bad_output: the tool ran.*"two"/) });
  });

  test("lists and calls every tool, whatever the schemas of the others", async () => {
    const within = (a: unknown) => ({ type: "object", properties: { a } });
    const odd = [
      { oneOf: [within({ type: "string" }), within({ type: "number" })] },
      { type: "array", items: { type: "string" } },
      { $schema: "http://json-schema.org/draft-04/schema#", id: "x", type: "object", required: true },
      within(true),
      within({ $ref: "#/$defs/missing" }),
      within({ $ref: "#" }),
      within({ type: "strnig", pattern: "(", nullable: true, enum: [] }),
      within({ type: "object", "x-mcp-header": "not a token" }),
    ];
    const host = hostOf(...odd.map((schema, n) => ({ name: `odd.t${n}`, input: schema, output: schema })));
    const kit = await agentAt(kind, (await listen(host)).path);
    const { tools } = await kit.client.listTools();
    expect(tools).toHaveLength(odd.length);
    for (const { name, inputSchema } of tools) {
      expect(Object.keys(inputSchema).filter((key) => key.endsWith("Of"))).toEqual([]);
      expect((await kit.call(name)).text).toBe("{}");
    }
  });

  test("is told when the list changes, and cannot call what has left it", async () => {
    const host = hostOf({ name: "bakery.add" });
    const kit = await agentAt(kind, (await listen(host)).path);
    await kit.names();
    host.replace({ name: "bakery.orders" });
    await vi.waitUntil(() => kit.seen.changes === 1, 20_000);
    expect(await kit.names()).toEqual(["bakery_orders"]);
    expect((await kit.call("bakery_add")).text).toMatch(/^no_such_tool: /);
    expect(host.calls).toEqual([]);
  });

  test("reads the instructions and the capabilities as they are now", async () => {
    let modules = ["bakery"];
    const { path } = await listen(hostOf(), { instructions: () => "Be brief", capabilities: () => ({ modules }) });
    const { client } = await agentAt(kind, path);
    modules = ["bakery", "digest"];
    expect(client.getInstructions()).toMatch(/^These tools come from .* gate_status\.\n\nBe brief$/);
    expect((await client.listResources()).resources).toMatchObject([{ uri: "vyre://capabilities" }]);
    const { contents } = await client.readResource({ uri: "vyre://capabilities" });
    expect(contents).toMatchObject([{ text: JSON.stringify({ modules }) }]);
    await expect(client.readResource({ uri: "vyre://other" })).rejects.toThrow(/not found/i);
  });
});

test("agents of every kind share a host at once, each under its own name", async () => {
  const host = hostOf({ name: "bakery.add" });
  const { path } = await listen(host);
  const agents = await Promise.all(CLIENTS.map((kind, n) => agentAt(kind, path, `kit-${n}`)));
  const inputs = Array.from({ length: 90 }, (_, n) => ({ n, from: `kit-${n % 3}` }));
  const results = await Promise.all(inputs.map((input) => agents[input.n % 3]?.call("bakery_add", input)));
  expect(results.map((result) => result?.structuredContent)).toEqual(inputs);
  for (const { input, caller } of host.calls) expect(input).toMatchObject({ from: caller.name });
});

test("a given agent name wins over the client's own", async () => {
  const host = hostOf({ name: "bakery.add" });
  await (await agentAt("1.x", (await listen(host, { agent: "juno" })).path)).call("bakery_add");
  expect(host.calls[0]?.caller).toEqual({ who: "agent", name: "juno" });
});

test("a result at the size limit reaches the client without passing its message limit", async () => {
  const data = { text: '"'.repeat(2 ** 21 - 20) };
  const answer = () => ({ data });
  const host = hostOf({ name: "big.plain", answer }, { name: "big.typed", output: { type: "object" }, answer });
  const kit = await agentAt("1.x", (await listen(host)).path);
  await kit.names();
  expect((await kit.call("big_plain")).text === JSON.stringify(data)).toBe(true);
  expect(((await kit.call("big_typed")).structuredContent as typeof data).text === data.text).toBe(true);
});

test("an oversized call is refused by name, and the next one works", async () => {
  const host = hostOf({ name: "bakery.add" });
  const kit = await agentAt("1.x", (await listen(host)).path);
  await expect(kit.call("bakery_add", { id: 7, text: "x".repeat(MAX_FRAME_BYTES) })).rejects.toThrow(/limit of 8 MB/);
  expect((await kit.call("bakery_add")).text).toBe("{}");
  expect(host.calls).toHaveLength(1);
});

test("garbage lines are refused one by one, and the connection carries on", async () => {
  const socket = await dial((await listen(hostOf())).path);
  socket.write(Buffer.from([0xff, 0x00, 0x0a]));
  socket.write('\n[]\nnull\n{"id":4,"method":5}\n{"jsonrpc":"2.0","id":9,"result":{}}\n');
  socket.write('{"jsonrpc":"2.0","id":5,"method":"ping"}\r\n');
  const answers = [];
  for await (const line of createInterface({ input: socket })) {
    const { id, error } = JSON.parse(line);
    answers.push(`${id} ${error?.code}`);
    if (id === 5) break;
  }
  expect(answers).toEqual(["undefined -32700", "undefined -32600", "undefined -32600", "4 -32600", "5 undefined"]);
});

test("a connection ends with its stream, even one that had already gone", async () => {
  const mcp = createMcpServer(hostOf());
  const [broken, gone] = [new PassThrough(), new PassThrough()];
  await once(gone.destroy(), "close");
  const connections = [mcp.serve(broken), mcp.serve(gone)];
  broken.destroy(new Error("reset"));
  await expect(Promise.all(connections.map(({ closed }) => closed))).resolves.toHaveLength(2);
});

test("closing the server ends its connections and stops following the host", async () => {
  const host = hostOf();
  const { path, stop, sockets } = await listen(host);
  await agentAt("1.x", path);
  await stop();
  await vi.waitUntil(() => sockets[0]?.destroyed, 20_000);
  expect(host.listeners.size).toBe(0);
});
