import type { HttpBindings } from "@hono/node-server";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { mount } from "../loopback.fixture.js";
import { sdkVendor } from "../remote/vendor.fixture.js";
import { createConnection } from "./connection.js";

const token = "flour-token";
type Fault = (node: HttpBindings, id: number) => Response | Promise<Response>;

/** A vendor on loopback. `fault` answers the first call in its place. */
async function vendor({ fault, era, ...options }: { fault?: Fault; era?: 2025; token?: string; timeoutMs?: number }) {
  const reads = new Set(["get_stock"]);
  const mcp = createMcpHandler(() => {
    const server = new Server({ name: "flourco", version: "1" }, { capabilities: { tools: { listChanged: true } } });
    const tool = (name: string) => ({
      name,
      inputSchema: { type: "object" as const },
      annotations: { readOnlyHint: reads.has(name) },
    });
    server.setRequestHandler("tools/list", () => ({ tools: ["get_stock", "get_rid"].map(tool) }));
    server.setRequestHandler("tools/call", ({ params }) => ({ content: [], structuredContent: params.arguments }));
    return server;
  });
  const handle = (request: Request) =>
    request.headers.get("authorization") === `Bearer ${token}`
      ? mcp.fetch(request)
      : new Response(null, { status: 401 });
  const methods: string[] = [];
  const { url, stop } = await mount(async (request, node) => {
    const { method = "", id } = request.method === "POST" ? ((await request.clone().json()) as { method: string }) : {};
    const first = !methods.includes(method);
    methods.push(method);
    if (era === 2025 && method === "server/discover") return new Response("no session", { status: 400 });
    return fault && first && method === "tools/call" ? fault(node, id) : handle(request);
  });
  const connection = createConnection({ name: "flourco", url, token, ...options });
  onTestFinished(async () => {
    await connection.close();
    await mcp.close();
  });
  return {
    connection,
    mcp,
    reads,
    stop,
    methods,
    calls: () => methods.filter((method) => method === "tools/call").length,
  };
}

test.each([undefined, 2025] as const)("it connects at first use, once, with its token (era: %s)", async (era) => {
  const { connection, methods } = await vendor({ era });
  expect(methods).toEqual([]);
  const results = await Promise.all([1, 2].map((kg) => connection.call("get_stock", { kg, echo: `is ${token}` })));
  expect(results).toEqual([1, 2].map((kg) => ({ data: { kg, echo: "is [redacted]" } })));
  expect(methods.filter((method) => method === "tools/list")).toHaveLength(1);
  expect(methods.includes("initialize")).toBe(era === 2025);
});

test("a read is never guessed from a name, and stops being one when the vendor says so", async () => {
  const { connection, mcp, reads } = await vendor({});
  expect([await connection.isRead("get_stock"), await connection.isRead("get_rid")]).toEqual([true, false]);
  reads.clear();
  mcp.notify.toolsChanged();
  await expect.poll(() => connection.isRead("get_stock"), { timeout: 20_000 }).toBe(false);
});

const dropped: Fault = ({ outgoing }) => {
  outgoing.destroy();
  return new Response(null);
};
const rpcError =
  (code: number, message: string, data?: object): Fault =>
  (_node, id) =>
    Response.json({ jsonrpc: "2.0", id, error: { code, message, data } });
const stream = { headers: { "content-type": "text/event-stream" } };

test.each<[string, Fault, string]>([
  ["a dropped connection", dropped, "outcome_unknown"],
  ["a stream that ends early", () => new Response(": working\n\n", stream), "outcome_unknown"],
  ["a gateway error", () => new Response(token, { status: 502 }), "outcome_unknown"],
  ["a web page", () => new Response("<html>"), "outcome_unknown"],
  ["a slow upload", () => new Response(null, { status: 408 }), "outcome_unknown"],
  ["a wrong path", () => new Response(null, { status: 404 }), "vendor_error"],
  ["a -32602 with no cause", rpcError(-32602, "Invalid params"), "outcome_unknown"],
  ["a -32602 about the result", rpcError(-32602, "Invalid tools/call result: no content"), "outcome_unknown"],
  ["a -32602 about the input", rpcError(-32602, "Invalid arguments for tool get_rid"), "vendor_error"],
  ["a rate limit", () => new Response(null, { status: 429 }), "rate_limited"],
])("%s is not resent, and the next call works", async (_what, fault, code) => {
  const { connection, calls } = await vendor({ fault, timeoutMs: 120_000 });
  expect(await connection.call("get_rid")).toMatchObject({
    error: { code, message: expect.not.stringContaining(token) },
  });
  expect(calls()).toBe(1);
  expect(await connection.call("get_rid")).toEqual({ data: {} });
});

const challenge = { "www-authenticate": 'Bearer error="insufficient_scope", scope="flour:order"' };
const elicitations = [{ mode: "url", elicitationId: "1", message: "Link a card", url: "https://flourco.example/card" }];

test.each<[Fault, RegExp]>([
  [() => new Response(`No orders for ${token}`, { status: 403 }), /HTTP 403: No orders for \[redacted\]/],
  [() => new Response(null, { status: 403, headers: challenge }), /HTTP 403: it wants the scope flour:order/],
  [rpcError(-32042, "More is needed", { elicitations }), /Link a card \(https:\/\/flourco.example\/card\)/],
])("a refusal is denied, with its cause (%#)", async (fault, cause) => {
  const { connection } = await vendor({ fault, era: 2025 });
  expect(await connection.call("get_rid")).toEqual({
    error: { code: "denied", message: expect.stringMatching(cause) },
  });
});

const BIG = '{"id":1234567890123456789}';
const reply = (id: number, result: string) => `{"jsonrpc":"2.0","id":${id},\n"result":${result}}`;
const structured = `{"content":[],"structuredContent":${BIG}}`;

test.each<[string, Fault]>([
  ["JSON", (_, id) => new Response(reply(id, structured), { headers: { "content-type": "application/json" } })],
  ["an event", (_, id) => new Response(`id: 1\r\n${reply(id, structured).replace(/^/gm, "data: ")}\r\n\r\n`, stream)],
  ["text", (_, id) => Response.json({ jsonrpc: "2.0", id, result: { content: [{ type: "text", text: BIG }] } })],
])("an integer beyond 2^53 in %s is not rounded", async (_where, fault) => {
  const { connection } = await vendor({ fault, era: 2025 });
  expect(await connection.call("get_rid")).toEqual({ data: { id: "1234567890123456789" } });
});

test.each(["sessions", "sessions that answer 400", "sse"] as const)(
  "when a server with %s has forgotten us, the call goes to a new session and runs once",
  async (kind) => {
    const flourco = await sdkVendor({ kind });
    const connection = createConnection({ name: "flourco", url: flourco.url });
    onTestFinished(connection.close);
    expect(await connection.isRead("order")).toBe(false);
    flourco.forget();
    const results = await Promise.all([1, 2].map((kg) => connection.call("order", { kg })));
    expect(results).toEqual([{ data: "ordered 1" }, { data: "ordered 2" }]);
    expect(flourco.orders.sort()).toEqual([1, 2]);
  },
);

test("a tool that ran, and whose output its own SDK then refused, has an unknown outcome", async () => {
  const flourco = await sdkVendor({ kind: "sessions" });
  const connection = createConnection({ name: "flourco", url: flourco.url });
  onTestFinished(connection.close);
  expect(await connection.call("order_badly")).toMatchObject({ error: { code: "outcome_unknown" } });
  expect(await connection.call("order", { kg: "rye" })).toMatchObject({ error: { code: "vendor_error" } });
  expect(flourco.orders).toEqual([0]);
});

test("a call that is never answered has an unknown outcome", async () => {
  const { connection } = await vendor({ fault: () => new Promise(() => {}), timeoutMs: 100 });
  expect(await connection.call("get_rid")).toMatchObject({ error: { code: "outcome_unknown" } });
});

test("a wrong token is denied and a stopped server is unreachable, with no call sent", async () => {
  const { connection, stop, calls } = await vendor({ token: "stale" });
  expect(await connection.call("get_rid")).toMatchObject({ error: { code: "denied" } });
  stop();
  expect(await connection.call("get_rid")).toMatchObject({ error: { code: "unreachable" } });
  expect(calls()).toBe(0);
});

test.each(["http://flourco.example/mcp", "https://kit:pw@flourco.example/mcp", "flourco"])("%s is refused", (url) => {
  expect(() => createConnection({ name: "flourco", url, token })).toThrow(/^the connection flourco /);
});
