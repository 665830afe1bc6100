import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { dial, hostOf, listen, type TestTool } from "../host.fixture.js";
import { createShortcut } from "./shortcut.js";

const TOOLS: TestTool[] = [
  { name: "bakery.echo" },
  { name: "bakery.list", answer: () => ({ data: [1, "two"] }) },
  { name: "bakery.flour", answer: () => ({ held: "hold-1" }) },
  { name: "bakery.refuse", answer: () => ({ error: { code: "denied", message: "no" } }) },
  { name: "bakery.throw", answer: () => Promise.reject(new Error("the oven is out")) },
];

async function shakeHands(protocolVersion: string, ...tools: TestTool[]) {
  const host = hostOf(...tools);
  const socket = await dial((await listen(host)).path);
  onTestFinished(() => void socket.destroy());
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
  const send = (message: object) => socket.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const next = async () => JSON.parse((await lines.next()).value);
  const clientInfo = { name: "Kit", version: "1" };
  send({ id: 0, method: "initialize", params: { protocolVersion, capabilities: {}, clientInfo } });
  await next();
  send({ method: "notifications/initialized" });
  return { host, send, next };
}

test.each(["2024-11-05", "2025-06-18", "2025-11-25"])("on %s, a call ends as it does in the SDK", async (version) => {
  const { host, send, next } = await shakeHands(version, ...TOOLS);
  for (const name of [...TOOLS.map((tool) => tool.name), "missing"]) {
    for (const rest of [{}, { arguments: { kg: 1 } }, { _meta: { progressToken: 7, "kit.example/use": "a" } }]) {
      send({ id: 1, method: "tools/call", params: { name, ...rest } });
      const [short, call] = [await next(), host.calls.pop()];
      // A key that the shortcut does not know sends the call the long way.
      send({ id: 1, method: "tools/call", params: { name, ...rest, unknown: true } });
      expect([short, call]).toEqual([await next(), host.calls.pop()]);
    }
  }
});

test("a cancelled call gets no answer", async () => {
  let finish = () => {};
  const answer = () => new Promise<{ data: null }>((resolve) => (finish = () => resolve({ data: null })));
  const { send, next } = await shakeHands("2025-11-25", { name: "bakery.slow", answer });
  send({ id: 1, method: "tools/call", params: { name: "bakery_slow" } });
  send({ method: "notifications/cancelled", params: { requestId: 1 } });
  send({ id: 2, method: "ping" });
  expect((await next()).id).toBe(2);
  finish();
  send({ id: 3, method: "ping" });
  expect((await next()).id).toBe(3);
});

test("only a plain call after the handshake is taken from the SDK", () => {
  const catalog = { list: () => [], call: async () => ({ content: [] }) };
  const takes = (change: object, hasShakenHands = true) =>
    createShortcut(
      () => hasShakenHands,
      () => catalog,
    )({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "a" }, ...change }, () => {});
  expect([takes({}), takes({}, false)]).toEqual([true, false]);

  const params = [{ name: 1 }, { arguments: [] }, { arguments: null }, { task: {} }, { _meta: { progressToken: {} } }];
  const odd = [
    ...[{ jsonrpc: "1.0" }, { id: null }, { id: 1.5 }, { id: undefined }, { result: {} }, { params: undefined }],
    ...params.map((change) => ({ params: { name: "a", ...change } })),
    { params: { name: "a", _meta: { "io.modelcontextprotocol/protocolVersion": "2026-07-28" } } },
  ];
  expect(odd.filter((change) => takes(change))).toEqual([]);
});
