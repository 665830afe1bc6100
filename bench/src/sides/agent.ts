import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Stage } from "../stage.js";
import type { Home } from "./home.js";

export const TEXT = "Two rye loaves for Juniper Studio";

/** The SDK's client on a server that it started. Both sides are driven by this one. */
export interface Agent {
  pid: number;
  /** Gives the structured result. A refusal throws, so that it cannot pass for a fast answer. */
  call(tool: string, input: Record<string, unknown>): Promise<Record<string, unknown>>;
  /** Calls an echo tool, and checks what comes back. */
  echo(tool?: string): Promise<void>;
  close(): Promise<void>;
}

/** The SDK's client speaks the 2025 protocol unless it is told otherwise. */
export type Protocol = "2025" | "2026";

/** Starts the server, shakes hands and lists the tools, as an agent's app does. */
export async function connect(
  stage: Stage,
  args: string[],
  env: Record<string, string>,
  protocol?: Protocol,
  stderr?: "ignore",
): Promise<Agent> {
  const client = new Client(
    { name: "kit", version: "1.0.0" },
    protocol === "2026" ? { versionNegotiation: { mode: { pin: "2026-07-28" } } } : {},
  );
  const transport = new StdioClientTransport({ command: process.execPath, args, env, stderr });
  const close = stage.ending(() => client.close());
  await client.connect(transport);
  await client.listTools();

  async function call(name: string, input: Record<string, unknown>) {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
    return structuredContent as Record<string, unknown>;
  }
  return {
    pid: Number(transport.pid),
    call,
    close,
    async echo(tool = "echo1_say") {
      if ((await call(tool, { text: TEXT })).text !== TEXT) throw new Error(`${tool} gave another text back`);
    },
  };
}

export const connectVyre = (stage: Stage, home: Home, protocol?: Protocol): Promise<Agent> =>
  connect(stage, [stage.cli, "mcp"], home.env, protocol);

export const connectPeer = (stage: Stage, protocol?: Protocol): Promise<Agent> =>
  connect(stage, [fileURLToPath(new URL("peer.js", import.meta.url))], stage.env, protocol);
