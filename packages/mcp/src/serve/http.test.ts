import { once } from "node:events";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StreamableHTTPClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { MAX_FRAME_BYTES } from "../frames.js";
import { agentOn, CLIENTS, type ClientKind, hostOf } from "../host.fixture.js";
import { mount } from "../loopback.fixture.js";
import type { HttpOptions } from "./http.js";
import { createMcpServer } from "./server.js";

const token = "juniper-token";
const authorization = `Bearer ${token}`;
const CALL = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "bakery_add" } });

function endpoint(options: HttpOptions = { token }) {
  const host = hostOf({ name: "bakery.add" }, { name: "bakery.flour", answer: () => ({ held: "hold-1" }) });
  const mcp = createMcpServer(host);
  onTestFinished(() => mcp.close());
  const handle = mcp.http(options);
  const usual = { authorization, "content-type": "application/json", accept: "application/json, text/event-stream" };
  async function post(headers: Record<string, string> = {}, body = CALL): Promise<number> {
    const init = { method: "POST", body, headers: { ...usual, ...headers } };
    const response = await handle(new Request("http://127.0.0.1:7700/mcp", init));
    await response.text();
    return response.status;
  }
  async function agent(kind: ClientKind, query = "") {
    const Transport = kind === "1.x" ? OldTransport : StreamableHTTPClientTransport;
    const { url } = await mount(handle);
    return agentOn(kind, new Transport(new URL(url + query), { requestInit: { headers: { authorization } } }));
  }
  return { host, mcp, post, agent };
}

test.each(CLIENTS)("a %s client lists, calls and is held over HTTP, under the name in its URL", async (kind) => {
  const { host, agent } = endpoint();
  const juno = await agent(kind, "?agent=Juno");
  expect(await juno.names()).toEqual(["bakery_add", "bakery_flour"]);
  expect((await juno.call("bakery_add", { items: 2 })).structuredContent).toEqual({ items: 2 });
  expect((await juno.call("bakery_flour")).structuredContent).toMatchObject({ held: "hold-1" });
  expect(host.calls[0]?.caller).toEqual({ who: "agent", name: "juno" });
});

test.each(CLIENTS)("a %s client's cancel reaches its call, and the end of its request does not", async (kind) => {
  const { host, agent } = endpoint();
  const signals: AbortSignal[] = [];
  const answer = ({ waits }, { signal }) =>
    signals.push(signal) && (waits ? once(signal, "abort") : { held: "hold-1" });
  host.replace({ name: "bakery.bake", answer });
  const { client, call } = await agent(kind);
  await call("bakery_bake", {});

  const control = new AbortController();
  const options = [...(kind === "1.x" ? [undefined] : []), { signal: control.signal }];
  client.callTool({ name: "bakery_bake", arguments: { waits: true } }, ...options).catch(() => {});
  await vi.waitUntil(() => signals.length === 2, 20_000);
  control.abort();
  await vi.waitUntil(() => signals[1].aborted, 20_000);
  expect(signals[0].aborted).toBe(false);
});

test("a 2026 client is known by its own name, and hears of changes", async () => {
  const { host, agent } = endpoint();
  const kit = await agent("2.x on 2026");
  await kit.call("bakery_add");
  expect(host.calls[0]?.caller.name).toBe("kit");
  host.replace();
  await vi.waitUntil(() => kit.seen.changes === 1, 20_000);
  expect(await kit.names()).toEqual([]);
});

test.each<[Record<string, string>, number]>([
  [{ authorization: "" }, 401],
  [{ authorization: `${authorization}x` }, 401],
  [{ authorization: token }, 401],
  [{ host: "juniper.example" }, 403],
  [{ host: "localhost.juniper.example:7700" }, 403],
  [{ origin: "https://juniper.example" }, 403],
  [{ origin: "http://127.0.0.1:7701" }, 403],
  [{ origin: "null" }, 403],
  [{ "content-type": "text/plain" }, 415],
  [{ origin: "http://127.0.0.1:7700" }, 200],
  [{ host: "localhost:7700" }, 200],
])("a request with %o gets %i", async (headers, status) => {
  const { host, post } = endpoint();
  expect(await post(headers)).toBe(status);
  expect(host.calls).toHaveLength(status === 200 ? 1 : 0);
});

test("the token is read for each request, and with none nobody gets in", async () => {
  let current: string | undefined;
  const { post } = endpoint({ token: () => current });
  expect(await post({ authorization: "Bearer undefined" })).toBe(401);
  current = token;
  expect(await post()).toBe(200);
});

test("garbage, an oversized body and a closed server are each refused", async () => {
  const { mcp, post } = endpoint();
  expect(await post({}, "{")).toBe(400);
  expect(await post({}, CALL + " ".repeat(MAX_FRAME_BYTES))).toBe(413);
  expect(await post()).toBe(200);
  await mcp.close();
  expect(await post()).toBe(503);
});
