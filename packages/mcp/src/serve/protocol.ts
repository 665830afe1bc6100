import { CLIENT_INFO_META_KEY, type Implementation, Server, type ServerContext } from "@modelcontextprotocol/server";
import { type CallWatch, CONTRACT_VERSION, wellFormed } from "@vyre/contract";
import { type Catalog, validator } from "../tools/catalog.js";
import { complete, getPrompt, listPrompts, listResources, listTemplates, readResource } from "../tools/passed-on.js";
import type { During } from "./http-calls.js";

/** What every agent of one host is told. */
export interface McpOptions {
  /** The version that the server reports. @defaultValue the contract's version */
  version?: string;
  /**
   * Follows our own words on held calls, and is read for each new agent. Most clients put it in the model's prompt.
   * Paragraphs that would take the whole past 2,000 characters are left out, since clients cut it there.
   */
  instructions?: () => string;
  /** Served as JSON at `vyre://capabilities`, and called at each read. */
  capabilities?: () => unknown;
  /** The address at which the person decides a hold. Agents are given it, so it must approve nothing by itself. */
  cardLink?: (hold: string) => Promise<string | undefined>;
}

/** What the connections to one host share. */
export interface Served extends McpOptions {
  catalog(agent: unknown): Catalog;
  onToolsChanged(listener: () => void): () => void;
}

const HOLD_RULE =
  "These tools come from modules that the person installed in Vyre. An answer with `held` means that nothing was sent " +
  "and the person has to approve it: tell them, do not repeat the call, and read its outcome with gate_status.";
const MAX_INSTRUCTIONS = 2_000;

const CAPABILITIES = {
  uri: "vyre://capabilities",
  name: "capabilities",
  description: "What each installed module may do",
  mimeType: "application/json",
};

/** Only whole paragraphs, so that a quotation is never left open. */
function instructionsWith(more = ""): string {
  const add = (text: string, paragraph: string): string =>
    paragraph && text.length + paragraph.length + 2 <= MAX_INSTRUCTIONS ? `${text}\n\n${paragraph}` : text;
  return wellFormed(more.split("\n\n").reduce(add, HOLD_RULE));
}

/** The client's cancel, and its wish for progress. */
function watchOf({ mcpReq }: ServerContext, signal = mcpReq.signal): CallWatch {
  const { notify, _meta } = mcpReq;
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return { signal };
  return {
    signal,
    progress(progress, total, message) {
      const params = { progressToken, progress, total, message: wellFormed(message) };
      // A notice that cannot be sent has nobody left to read it.
      notify({ method: "notifications/progress", params }).catch(() => {});
    },
  };
}

/**
 * One SDK server, for either protocol generation. It is the low-level `Server`, which registers nothing per tool and
 * leaves the input to the host.
 */
export function createProtocolServer(
  served: Served,
  agent: string | undefined,
  listChanged = true,
  during: During = ({ mcpReq }, call) => call(mcpReq.signal),
): Server {
  const server = new Server(
    { name: "vyre", version: served.version ?? CONTRACT_VERSION },
    {
      // All of them, since a server that has prompts or resources may be added while this agent is connected.
      capabilities: { tools: { listChanged }, prompts: { listChanged }, resources: { listChanged }, completions: {} },
      instructions: instructionsWith(served.instructions?.()),
      jsonSchemaValidator: validator,
    },
  );

  function catalog({ mcpReq }: ServerContext): Catalog {
    const envelope = mcpReq.envelope as Record<string, Implementation | undefined> | undefined;
    return served.catalog(agent ?? (envelope?.[CLIENT_INFO_META_KEY] ?? server.getClientVersion())?.name);
  }
  const upstream = (context: ServerContext) => catalog(context).upstream(watchOf(context));

  server.setRequestHandler("tools/list", (_, context) => ({ tools: catalog(context).list() }));
  server.setRequestHandler("tools/call", ({ params }, context) =>
    during(context, (signal) => catalog(context).call(params.name, params.arguments ?? {}, watchOf(context, signal))),
  );
  server.setRequestHandler("prompts/list", async (_, context) => ({ prompts: await listPrompts(upstream(context)) }));
  server.setRequestHandler("prompts/get", ({ params }, context) => getPrompt(upstream(context), params));
  server.setRequestHandler("completion/complete", ({ params }, context) => complete(upstream(context), params));
  server.setRequestHandler("resources/list", async (_, context) => ({
    resources: [...(served.capabilities ? [CAPABILITIES] : []), ...(await listResources(upstream(context)))],
  }));
  server.setRequestHandler("resources/templates/list", async (_, context) => ({
    resourceTemplates: await listTemplates(upstream(context)),
  }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }, context) => {
    if (uri !== CAPABILITIES.uri || !served.capabilities) return readResource(upstream(context), uri);
    const text = JSON.stringify((await served.capabilities()) ?? null);
    return { contents: [{ uri, mimeType: CAPABILITIES.mimeType, text }] };
  });
  return server;
}
