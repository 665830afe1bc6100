import type { Program } from "./command.js";

/** Where much-used servers go, so that their first call works. Any other is offered to the person when it is asked for. */
const USUAL_HOSTS = new Map([
  ["@brave/brave-search-mcp-server", "api.search.brave.com"],
  ["@modelcontextprotocol/server-brave-search", "api.search.brave.com"],
  ["@modelcontextprotocol/server-github", "api.github.com"],
  ["@modelcontextprotocol/server-gitlab", "gitlab.com"],
  ["@modelcontextprotocol/server-google-maps", "maps.googleapis.com"],
  ["@modelcontextprotocol/server-slack", "slack.com"],
  ["@notionhq/notion-mcp-server", "api.notion.com"],
  ["@upstash/context7-mcp", "context7.com"],
  ["airtable-mcp-server", "api.airtable.com"],
  ["exa-mcp-server", "api.exa.ai"],
  ["figma-developer-mcp", "api.figma.com"],
  ["firecrawl-mcp", "api.firecrawl.dev"],
  ["tavily-mcp", "api.tavily.com"],
]);

/** The hosts of the URLs among a server's settings. With none, the usual host of its package. */
export function hostsOf(program: Program, settings: string[]): string[] {
  const named = settings.flatMap((text) => /^(?:[\w-]+=)?https:\/\/([\w.-]+(?::\d+)?)(?:\/|$)/.exec(text)?.[1] ?? []);
  const usual = "spec" in program ? USUAL_HOSTS.get(program.spec.replace(/(?<=.)@.*/, "")) : undefined;
  return named.length > 0 || !usual ? [...new Set(named)] : [usual];
}
