import type { Duplex } from "node:stream";
import type { ToolHost } from "@vyre/contract";
import { type Manifest, visible } from "@vyre/contract";
import { capabilities } from "@vyre/manifest";
import type { HttpHandler, McpOptions, McpServer } from "@vyre/mcp";
import type { Core } from "./core.js";
import { runningManifests } from "./operations/lookup.js";

type CardLink = NonNullable<McpOptions["cardLink"]>;

/** The MCP entrance. Whoever comes through it is an agent. */
export interface Agents {
  /** Serves a connection until it ends. */
  serve(stream: Duplex, options: { agent?: string; profile?: string }): Promise<void>;
  /** Serves the holder of a token, under the name and profile that the token was made for. */
  http: HttpHandler;
  /** Says where the person decides a hold, so that an agent can pass that on. */
  linkCards(link: CardLink): void;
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
function serverFor(
  { createMcpServer }: typeof import("@vyre/mcp"),
  host: ToolHost,
  running: () => Manifest[],
  options: McpOptions,
): McpServer {
  const tools = () => host.tools({ who: "agent", name: "agent" });
  function manifests(): Manifest[] {
    const reached = new Set(tools().map(({ module }) => module));
    return running().filter(({ name }) => reached.has(name));
  }
  return createMcpServer(host, {
    ...options,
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
  let link: CardLink | undefined;
  const options: McpOptions = { version, cardLink: async (hold) => link?.(hold) };
  let open: McpServer | undefined;
  const profiles = new Map<string, { server: McpServer; users: number; close(): void }>();
  const endpoints = new Map<string, Promise<HttpHandler>>();

  /** The server of a profile, shared by all who use it until the last has left. */
  async function enter(name: string | undefined): Promise<{ server: McpServer; leave(): Promise<void> }> {
    // The SDK is a third of what a home would load, and many never meet an agent.
    const mcp = await import("@vyre/mcp");
    if (name === undefined) {
      open ??= serverFor(mcp, host, running, options);
      return { server: open, leave: async () => {} };
    }
    const { openProfile } = await import("@vyre/tool-registry-vyre");
    const openNew = (narrowed = openProfile({ home, name, host })) => ({
      server: serverFor(mcp, narrowed, running, options),
      users: 0,
      close: narrowed.close,
    });
    const entry = profiles.get(name) ?? openNew();
    profiles.set(name, entry);
    entry.users++;
    const leave = async (): Promise<void> => {
      if (--entry.users > 0) return;
      profiles.delete(name);
      await entry.server.close().finally(entry.close);
    };
    return { server: entry.server, leave };
  }

  return {
    async serve(stream, { agent, profile }) {
      const { server, leave } = await enter(profile);
      if (!stream.destroyed) await server.serve(stream, { agent }).closed;
      await leave();
    },
    async http(request) {
      const given = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1] ?? "";
      const [kind, agent, profile] = tokens.routeOf(given)?.split(":") ?? [];
      // With no token to compare, the endpoint refuses in MCP's own words.
      const token = kind === "mcp" ? given : "";
      if (token && new URL(request.url).searchParams.has("profile")) {
        return new Response("denied: a URL cannot choose a profile. Use a token that was made for it", { status: 403 });
      }
      const as = token ? { agent: agent || undefined, profile: profile || undefined } : {};
      const endpoint =
        endpoints.get(token) ??
        enter(as.profile).then(({ server }) => server.http({ token: () => token, agent: as.agent }));
      endpoints.set(token, endpoint);
      return (await endpoint)(request);
    },
    linkCards(given) {
      link = given;
    },
    async close() {
      await Promise.all([open, ...[...profiles.values()].map(({ server }) => server)].map((each) => each?.close()));
    },
  };
}
