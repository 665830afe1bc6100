import type { HttpBindings } from "@hono/node-server";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { mount } from "../loopback.fixture.js";
import { createConnection } from "./connection.js";

const token = "flour-token";
type Fault = (node: HttpBindings) => Response | Promise<Response>;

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
    const { method = "" } = request.method === "POST" ? ((await request.clone().json()) as { method: string }) : {};
    const first = !methods.includes(method);
    methods.push(method);
    if (era === 2025 && method === "server/discover") return new Response("no session", { status: 400 });
    return fault && first && method === "tools/call" ? fault(node) : handle(request);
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
const stream = { headers: { "content-type": "text/event-stream" } };

test.each<[string, Fault, string]>([
  ["a dropped connection", dropped, "outcome_unknown"],
  ["a stream that ends early", () => new Response(": working\n\n", stream), "outcome_unknown"],
  ["a gateway error", () => new Response(token, { status: 502 }), "outcome_unknown"],
  ["a web page", () => new Response("<html>"), "outcome_unknown"],
  ["a lost session", () => new Response(null, { status: 404 }), "vendor_error"],
  ["a rate limit", () => new Response(null, { status: 429 }), "rate_limited"],
])("%s is not resent, and the next call works", async (_what, fault, code) => {
  const { connection, calls } = await vendor({ fault, timeoutMs: 120_000 });
  expect(await connection.call("get_rid")).toMatchObject({
    error: { code, message: expect.not.stringContaining(token) },
  });
  expect(calls()).toBe(1);
  expect(await connection.call("get_rid")).toEqual({ data: {} });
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
