import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { Client } from "@modelcontextprotocol/client";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { Answer, Caller, CallWatch, ToolHost, ToolInfo } from "@vyre/contract";
import { onTestFinished } from "vitest";
import { createMcpServer, type McpOptions } from "./index.js";

export type TestTool = Partial<ToolInfo> & {
  name: string;
  answer?: (input: never, watch: CallWatch) => Answer | Promise<Answer>;
};

/** A host over a plain list. A tool with no `answer` echoes its input. */
export function hostOf(...initial: TestTool[]) {
  let tools = initial;
  const listeners = new Set<() => void>();
  const calls: { tool: string; input: unknown; caller: Caller }[] = [];
  const defaults = { module: "bakery", description: "A tool", input: { type: "object" }, examples: [] };
  const host: ToolHost = {
    tools: () => tools.map((tool) => ({ ...defaults, reach: "anyone", ...tool })),
    async call(tool, input, caller, watch = {}) {
      calls.push({ tool, input, caller });
      return tools.find(({ name }) => name === tool)?.answer?.(input as never, watch) ?? { data: input };
    },
    onToolsChanged(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  function replace(...next: TestTool[]): void {
    tools = next;
    for (const listener of listeners) listener();
  }
  return { ...host, calls, listeners, replace };
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "vyre-mcp-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function dial(path: string): Promise<Socket> {
  return new Promise((resolve, reject) => {
    const socket = connect(path, () => resolve(socket)).on("error", reject);
  });
}

/** Serves a host on a Unix socket, as the daemon does. */
export async function listen(host: ToolHost, options: McpOptions & { agent?: string; path?: string } = {}) {
  const { agent, path = join(temporaryFolder(), "s") } = options;
  const mcp = createMcpServer(host, options);
  const sockets: Socket[] = [];
  const server = createServer((socket) => {
    sockets.push(socket);
    mcp.serve(socket, { agent });
  });
  await new Promise<void>((resolve) => server.listen(path, resolve));
  async function stop(how: "cleanly" | "abruptly" = "cleanly"): Promise<void> {
    server.close();
    if (how === "abruptly") for (const socket of sockets) socket.destroy();
    await mcp.close();
  }
  onTestFinished(() => stop());
  return { path, stop, sockets };
}

export const CLIENTS = ["1.x", "2.x on 2025", "2.x on 2026"] as const;
export type ClientKind = (typeof CLIENTS)[number];

/** A real client on any transport. It counts list changes and keeps protocol errors. */
export async function agentOn(kind: ClientKind, transport: unknown, name = "kit") {
  const seen = { changes: 0, errors: [] as Error[] };
  const changed = () => void seen.changes++;
  const info = { name, version: "1.0.0" };
  let client: Client;
  if (kind === "1.x") {
    const old = new OldClient(info);
    old.setNotificationHandler(ToolListChangedNotificationSchema, changed);
    client = old as unknown as Client;
  } else {
    client = new Client(info, {
      versionNegotiation: { mode: kind === "2.x on 2026" ? { pin: "2026-07-28" } : "legacy" },
      listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: changed } },
    });
  }
  client.onerror = (error) => seen.errors.push(error);
  await client.connect(transport as Parameters<Client["connect"]>[0]);
  onTestFinished(() => client.close());
  async function call(tool: string, input?: Record<string, unknown>) {
    const result = await client.callTool({ name: tool, arguments: input });
    return { ...result, text: (result.content[0] as { text: string }).text };
  }
  return { client, seen, call, names: async () => (await client.listTools()).tools.map((tool) => tool.name) };
}

/** The SDK's line transport is the same in both directions, and takes any pair of streams. */
export const linesOver = (from: Readable, to: Writable) => new StdioServerTransport(from, to);

export async function agentAt(kind: ClientKind, path: string, name?: string) {
  const socket = await dial(path);
  return agentOn(kind, linesOver(socket, socket), name);
}
