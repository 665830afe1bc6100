import { Client, SdkErrorCode, type Tool, type Transport } from "@modelcontextprotocol/client";
import { CONTRACT_VERSION } from "@vyre/contract";
import { callFailure, connectFailure, EXPIRED } from "./outcomes.js";

/** Shakes hands over a transport. `auto` first asks for the 2026 protocol, and `legacy` does not. */
export type Shake = (transport: Transport, mode: "auto" | "legacy") => Promise<Client>;

/** How one kind of server is reached: it makes a transport and shakes hands over it, perhaps in several ways. */
export type Dial = (shake: Shake) => Promise<Client>;

/** One live connection to a server. Every method rejects with a `VyreError` whose code says whether anything ran. */
export interface Session {
  /** False once it has closed or failed, so that the next call gets a new one. */
  usable(): boolean;
  /** The server's tools, as of at most half a minute ago. With `wanted`, a list that lacks it is not kept. */
  tools(wanted?: string): Promise<Tool[]>;
  /** Sends one request. Only a write can end as `outcome_unknown`. */
  attempt<T>(kind: "read" | "write", request: (client: Client) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

const CONNECT_MS = 45_000;
/** Not every vendor announces a change, and a stale `readOnlyHint` would let a write past the Gate. */
const LIST_KEPT_MS = 30_000;

/** @throws `unreachable`, or what the way out refused it with. */
export async function openSession(name: string, dial: Dial, signal: AbortSignal): Promise<Session> {
  let listed: { at: number; tools: Promise<{ tools: Tool[] }> } | undefined;
  let usable = true;
  const forgetList = () => {
    listed = undefined;
  };

  const client = await dial(async (transport, mode) => {
    const client = new Client(
      { name: "vyre", version: CONTRACT_VERSION },
      {
        versionNegotiation: { mode },
        // Answering a request for more input means sending the call again.
        inputRequired: { autoFulfill: false },
        listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: forgetList } },
        logger: {},
      },
    );
    await client.connect(transport, { timeout: CONNECT_MS, signal }).catch(async (error: unknown) => {
      await transport.close();
      throw error;
    });
    return client;
  }).catch((error: unknown) => {
    throw connectFailure(name, error);
  });
  client.onclose = () => {
    usable = false;
  };
  // A dial may have made its own client.
  client.setNotificationHandler("notifications/tools/list_changed", forgetList);

  return {
    usable: () => usable,
    async tools(wanted) {
      if (!listed || performance.now() - listed.at > LIST_KEPT_MS) {
        listed = { at: performance.now(), tools: client.listTools(undefined, { cacheMode: "bypass" }) };
      }
      const { tools } = await listed.tools.catch((error: unknown) => {
        usable = false;
        throw connectFailure(name, error);
      });
      if (wanted !== undefined && !tools.some((tool) => tool.name === wanted)) forgetList();
      return tools;
    },
    attempt: (kind, request) =>
      request(client).catch((error: unknown) => {
        const failure = callFailure(name, error, kind === "read");
        // A server that let a call time out may be stuck.
        if (failure.code === EXPIRED || Object(error).code === SdkErrorCode.RequestTimeout) usable = false;
        throw failure;
      }),
    close() {
      usable = false;
      return client.close();
    },
  };
}
