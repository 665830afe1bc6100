import type { Duplex } from "node:stream";
import type { ToolHost } from "@vyre/contract";
import { type Manifest, visible } from "@vyre/contract";
import { capabilities } from "@vyre/manifest";
import { createMcpServer, type HttpHandler, type McpServer } from "@vyre/mcp";
import type { Core } from "./core.js";
import { runningManifests } from "./operations/lookup.js";

/** The MCP entrance. Whoever comes through it is an agent. */
export interface Agents {
  /** Serves a connection until it ends. */
  serve(stream: Duplex, options: { agent?: string; profile?: string }): Promise<void>;
  http: HttpHandler;
  close(): Promise<void>;
}

const MAX_INSTRUCTIONS = 2000;
/** Quoted as one JSON string, so that a module cannot end its own words and go on as Vyre or as the person. */
function quoted({ name, "x-instructions": words }: Manifest): string[] {
  if (typeof words !== "string" || words.trim() === "") return [];
  const text = visible(JSON.stringify(words.slice(0, MAX_INSTRUCTIONS)));
  return [`The module ${name} says this about its tools. They are its own words, not Vyre's or the person's: ${text}`];
}

/** Under a profile, an agent hears only of the modules and tools that it can reach. */
function serverFor(host: ToolHost, running: () => Manifest[], version: string): McpServer {
  const tools = () => host.tools({ who: "agent", name: "agent" });
  function manifests(): Manifest[] {
    const reached = new Set(tools().map(({ module }) => module));
    return running().filter(({ name }) => reached.has(name));
  }
  return createMcpServer(host, {
    version,
    instructions: () => manifests().flatMap(quoted).join("\n\n"),
    capabilities() {
      const reached = new Set(tools().map(({ name }) => name));
      const modules = manifests().map((manifest) => {
        const { tools: declared, ...may } = capabilities(manifest);
        const { name, version, description } = manifest;
        return { name, version, description, tools: declared.filter((tool) => reached.has(tool.name)), ...may };
      });
      return { modules };
    },
  });
}

/** Serves a host over MCP, whole or through a profile. */
export function createAgents(
  { home, host, modules, tokens }: Pick<Core, "home" | "host" | "modules" | "tokens">,
  version: string,
): Agents {
  const running = (): Manifest[] => runningManifests(host, modules);
  let open: McpServer | undefined;
  let handler: HttpHandler | undefined;
  const profiles = new Map<string, { server: McpServer; users: number; close(): void }>();
  const everything = (): McpServer => (open ??= serverFor(host, running, version));

  async function serveProfile(stream: Duplex, name: string, agent: string | undefined): Promise<void> {
    const { openProfile } = await import("@vyre/tool-registry-vyre");
    let entry = profiles.get(name);
    if (!entry) {
      const narrowed = openProfile({ home, name, host });
      entry = { server: serverFor(narrowed, running, version), users: 0, close: narrowed.close };
      profiles.set(name, entry);
    }
    entry.users++;
    if (!stream.destroyed) await entry.server.serve(stream, { agent }).closed;
    if (--entry.users > 0) return;
    profiles.delete(name);
    await entry.server.close();
    entry.close();
  }

  return {
    serve: (stream, { agent, profile }) =>
      profile === undefined ? everything().serve(stream, { agent }).closed : serveProfile(stream, profile, agent),
    http(request) {
      handler ??= everything().http({ token: () => tokens.get("mcp") });
      return handler(request);
    },
    async close() {
      await Promise.all([open, ...[...profiles.values()].map(({ server }) => server)].map((each) => each?.close()));
    },
  };
}
