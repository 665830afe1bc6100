import {
  CLIENT_INFO_META_KEY,
  type Implementation,
  ResourceNotFoundError,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { CONTRACT_VERSION } from "@vyre/contract";
import { type Catalog, validator } from "../tools/catalog.js";

/** What every agent of one host is told. */
export interface McpOptions {
  /** The version that the server reports. @defaultValue the contract's version */
  version?: string;
  /** Follows our own words on held calls, and is read for each new agent. Most clients put it in the model's prompt. */
  instructions?: () => string;
  /** Served as JSON at `vyre://capabilities`, and called at each read. Without it there are no resources. */
  capabilities?: () => unknown;
}

/** What the connections to one host share. */
export interface Served extends McpOptions {
  catalog(agent: unknown): Catalog;
  onToolsChanged(listener: () => void): () => void;
}

const INSTRUCTIONS =
  "These tools come from modules that the person installed in Vyre. An answer with `held` means that nothing was sent " +
  "and the person has to approve it: tell them, do not repeat the call, and read its outcome with gate_status.";

const CAPABILITIES = {
  uri: "vyre://capabilities",
  name: "capabilities",
  description: "What each installed module may do",
  mimeType: "application/json",
};

function offerCapabilities(server: Server, read: () => unknown): void {
  const { uri, mimeType } = CAPABILITIES;
  server.setRequestHandler("resources/list", () => ({ resources: [CAPABILITIES] }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", async ({ params }) => {
    if (params.uri !== uri) throw new ResourceNotFoundError(params.uri);
    return { contents: [{ uri, mimeType, text: JSON.stringify((await read()) ?? null) }] };
  });
}

/**
 * One SDK server, for either protocol generation. It is the low-level `Server`, which registers nothing per tool and
 * leaves the input to the host.
 */
export function createProtocolServer(served: Served, agent: string | undefined, listChanged = true): Server {
  const server = new Server(
    { name: "vyre", version: served.version ?? CONTRACT_VERSION },
    {
      capabilities: { tools: { listChanged }, ...(served.capabilities && { resources: {} }) },
      instructions: [INSTRUCTIONS, served.instructions?.()].filter(Boolean).join("\n\n"),
      jsonSchemaValidator: validator,
    },
  );

  function catalog({ mcpReq }: ServerContext): Catalog {
    const envelope = mcpReq.envelope as Record<string, Implementation | undefined> | undefined;
    return served.catalog(agent ?? (envelope?.[CLIENT_INFO_META_KEY] ?? server.getClientVersion())?.name);
  }

  server.setRequestHandler("tools/list", (_request, context) => ({ tools: catalog(context).list() }));
  server.setRequestHandler("tools/call", ({ params }, context) =>
    catalog(context).call(params.name, params.arguments ?? {}),
  );
  if (served.capabilities) offerCapabilities(server, served.capabilities);
  return server;
}
