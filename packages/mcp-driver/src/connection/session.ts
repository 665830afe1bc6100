import { Client, StreamableHTTPClientTransport, type Tool } from "@modelcontextprotocol/client";
import { CONTRACT_VERSION, type Result, VyreError } from "@vyre/contract";
import type { ConnectionOptions } from "./options.js";
import { callFailure, connectFailure, fromResult } from "./outcomes.js";
import { commandTransport, httpTransport } from "./transports.js";

/** One live connection to a vendor. */
export interface Session {
  /** False once it has closed or failed, so that the next call gets a new one. */
  usable(): boolean;
  /** @throws `denied` or `unreachable` */
  tool(name: string): Promise<Tool | undefined>;
  call(tool: Tool, input: Record<string, unknown>): Promise<Result>;
  close(): Promise<void>;
}

const TIMEOUT_MS = 45_000;
/** A 2025 server on stdio may ignore the probe for the newer protocol. After this long it gets the old handshake. */
const PROBE_MS = 5_000;
/** Not every vendor announces a change, and a stale `readOnlyHint` would let a write past the Gate. */
const LIST_KEPT_MS = 30_000;
const GOODBYE_MS = 1_000;

/** @throws `denied` or `unreachable` */
export async function openSession(options: ConnectionOptions, signal: AbortSignal): Promise<Session> {
  const { name, token, timeoutMs: timeout = TIMEOUT_MS } = options;
  const transport = "url" in options ? httpTransport(options, token) : commandTransport(options, token);
  let listed: { at: number; tools: Promise<{ tools: Tool[] }> } | undefined;
  let usable = true;
  const forgetList = () => {
    listed = undefined;
  };

  const client = new Client(
    { name: "vyre", version: CONTRACT_VERSION },
    {
      versionNegotiation: { mode: "auto", probe: "url" in options ? {} : { timeoutMs: PROBE_MS } },
      // Answering a request for more input means sending the call again.
      inputRequired: { autoFulfill: false },
      listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: forgetList } },
      logger: {},
    },
  );
  client.onclose = () => {
    usable = false;
  };

  function cannotConnect(error: unknown): never {
    usable = false;
    const { code, message } = connectFailure(name, error);
    throw new VyreError(code, message);
  }

  async function close(): Promise<void> {
    usable = false;
    if (transport instanceof StreamableHTTPClientTransport) {
      const gaveUp = new Promise((resolve) => setTimeout(resolve, GOODBYE_MS).unref());
      await Promise.race([transport.terminateSession().catch(() => {}), gaveUp]);
    }
    await client.close();
    await transport.close();
  }

  await client.connect(transport, { timeout: Math.max(timeout, TIMEOUT_MS), signal }).catch(async (error: unknown) => {
    await close();
    cannotConnect(error);
  });

  return {
    close,
    usable: () => usable,
    async tool(wanted) {
      if (!listed || performance.now() - listed.at > LIST_KEPT_MS) {
        listed = { at: performance.now(), tools: client.listTools(undefined, { cacheMode: "bypass" }) };
      }
      const { tools } = await listed.tools.catch(cannotConnect);
      const found = tools.find((tool) => tool.name === wanted);
      if (!found) forgetList();
      return found;
    },
    async call({ outputSchema: _unchecked, ...toolDefinition }, input) {
      try {
        // Given the definition, the SDK neither retries on a header mismatch nor throws over a result of the wrong shape.
        const result = await client.callTool(
          { name: toolDefinition.name, arguments: input },
          { timeout, toolDefinition },
        );
        return fromResult(name, result);
      } catch (error) {
        usable = false;
        return { error: callFailure(name, error) };
      }
    },
  };
}
