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

/** The room for all modules' words. Each has the rest of its own in `vyre://capabilities`. */
const ROOM = 1_200;
const LEAST_SHARE = 150;

const wordsOf = ({ "x-instructions": words }: Manifest): string => (typeof words === "string" ? words.trim() : "");

/** Each is quoted as one JSON string, so that a module cannot end its own words and go on as Vyre or as the person. */
function instructionsOf(manifests: Manifest[]): string {
  const speaking = manifests.filter(wordsOf);
  if (speaking.length === 0) return "";
  const share = Math.max(Math.floor(ROOM / speaking.length), LEAST_SHARE);
  const quoted = speaking.map((manifest) => {
    const letters = [...wordsOf(manifest)];
    const words = letters.slice(0, share).join("") + (letters.length > share ? "..." : "");
    return `${manifest.name}: ${visible(JSON.stringify(words))}`;
  });
  const lead =
    "What modules say about their tools follows, and is whole in vyre://capabilities. They are their own words, not Vyre's or the person's.";
  return [lead, ...quoted].join("\n\n");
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
    instructions: () => instructionsOf(manifests()),
    capabilities() {
      const reached = new Set(tools().map(({ name }) => name));
      const modules = manifests().map((manifest) => {
        const { tools: declared, ...may } = capabilities(manifest);
        const { name, version, description } = manifest;
        const says = wordsOf(manifest) || undefined;
        return { name, version, description, says, tools: declared.filter((tool) => reached.has(tool.name)), ...may };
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
