// The servers that docs/servers.md lists beyond those of six.test.ts. They are slow to install, so CI leaves them out.
// Run them with: npx vitest run --config checks/servers/vitest.config.ts popular
import { expect, test } from "vitest";
import { KEY, openVyre } from "./servers.fixture.js";

test.each([
  [
    "@modelcontextprotocol/server-google-maps@0.6.2 --host maps.googleapis.com --key GOOGLE_MAPS_API_KEY",
    "maps_geocode",
    { address: "Juniper Studio" },
    "read",
  ],
  [
    "@brave/brave-search-mcp-server@2.1.4 --host api.search.brave.com --key BRAVE_API_KEY",
    "brave_web_search",
    { query: "rye" },
    "read",
  ],
  ["tavily-mcp@0.2.22 --host api.tavily.com --key TAVILY_API_KEY", "tavily_search", { query: "rye" }, "held"],
  ["exa-mcp-server@3.4.1 --host api.exa.ai --key EXA_API_KEY", "web_search_exa", { query: "rye" }, "held"],
  [
    "firecrawl-mcp@3.26.0 --host api.firecrawl.dev --key FIRECRAWL_API_KEY",
    "firecrawl_scrape",
    { url: "https://juniper.example" },
    "held",
  ],
  [
    "@perplexity-ai/mcp-server@1.2.1 --host api.perplexity.ai --key PERPLEXITY_API_KEY",
    "perplexity_search",
    { query: "rye" },
    "held",
  ],
  [
    "figma-developer-mcp@0.13.2 --host api.figma.com --key FIGMA_API_KEY -- --stdio",
    "get_figma_data",
    { fileKey: "rye" },
    "read",
  ],
  ["airtable-mcp-server@1.14.0 --host api.airtable.com --key AIRTABLE_API_KEY", "list_bases", {}, "read"],
  ["@sentry/mcp-server@0.39.0 --host sentry.io --key SENTRY_ACCESS_TOKEN", "find_organizations", {}, "read"],
  [
    "@hubspot/mcp-server@0.4.0 --host api.hubspot.com --key PRIVATE_APP_ACCESS_TOKEN",
    "hubspot-list-objects",
    { objectType: "contacts" },
    "read",
  ],
  [
    "@aashari/mcp-server-atlassian-jira@3.3.0 --host juniper.atlassian.net --key ATLASSIAN_API_TOKEN --env ATLASSIAN_SITE_NAME=juniper --env ATLASSIAN_USER_EMAIL=alex@juniper.example",
    "jira_get",
    { path: "/rest/api/3/myself" },
    "read",
  ],
  [
    "@delorenj/mcp-server-trello@1.8.1 --host api.trello.com --key TRELLO_API_KEY --key TRELLO_TOKEN",
    "list_boards",
    {},
    "read",
  ],
  [
    "linear-mcp-server@0.1.0 --host api.linear.app --key LINEAR_API_KEY",
    "linear_search_issues",
    { query: "rye" },
    "read",
  ],
  ["resend-mcp@2.22.0 --host api.resend.com --key RESEND_API_KEY", "list-domains", {}, "read"],
  [
    "@elastic/mcp-server-elasticsearch@0.3.1 --host search.juniper.example --key ES_API_KEY --env OTEL_SDK_DISABLED=true --env ES_URL=https://search.juniper.example",
    "list_indices",
    { indexPattern: "*" },
    "read",
  ],
  [
    "@circleci/mcp-server-circleci@0.20.0 --host circleci.com --key CIRCLECI_TOKEN",
    "list_followed_projects",
    { params: {} },
    "read",
  ],
])("%s reaches its vendor with its key", async (line, tool, input, fate) => {
  const { cli, vendor, add, agent } = await openVyre();
  await add(`it npm:${line}`);
  const { held } = await (await agent()).call(`it_${tool}`, input);
  expect(held ? "held" : "read").toBe(fate);
  if (held) await cli.run(`gate approve ${held} --yes`);
  const [{ url, headers }] = vendor.received;
  const login = Buffer.from(headers.authorization?.replace("Basic ", "") ?? "", "base64");
  expect(`${url} ${Object.values(headers)} ${login}`).toContain(KEY);
});

test.each([
  ["@modelcontextprotocol/server-everything@2026.8.31", "get-tiny-image", {}],
  [
    "@modelcontextprotocol/server-sequential-thinking@2026.8.31",
    "sequentialthinking",
    { thought: "rye", nextThoughtNeeded: false, thoughtNumber: 1, totalThoughts: 1 },
  ],
])("%s answers", async (line, tool, input) => {
  const { add, agent } = await openVyre();
  await add(`it npm:${line}`);
  expect(await (await agent()).call(`it_${tool}`, input)).toEqual({ text: expect.stringMatching(/image|thought/) });
});

test("@supabase/mcp-server-supabase lists its tools once it has its hosts", async () => {
  const { cli, vendor, add, agent } = await openVyre(({ url }) => ({
    body: /docs/.test(url) ? { data: { schema: "" } } : [],
  }));
  await add(
    "it npm:@supabase/mcp-server-supabase@0.13.0 --host api.supabase.com --host supabase.com --key SUPABASE_ACCESS_TOKEN",
  );
  expect(await cli.run("mcp allow it --yes")).toMatchObject({ err: "", code: 0 });
  expect(await (await agent()).call("it_list_projects")).toEqual({ text: expect.stringContaining("[]") });
  expect(vendor.received.at(-1)).toMatchObject({ url: "/v1/projects", headers: { authorization: `Bearer ${KEY}` } });
});

test.each([
  ["@playwright/mcp@0.0.83", /a browser/],
  ["@stripe/mcp@0.3.3 --key STRIPE_SECRET_KEY", /Invalid API key format/],
  ["@modelcontextprotocol/server-gitlab@2025.4.25 --key GITLAB_PERSONAL_ACCESS_TOKEN", /not valid MCP.*inputSchema/],
])("%s is refused, saying why", async (line, why) => {
  await expect((await openVyre()).add(`it npm:${line}`)).rejects.toThrow(why);
});

test.each([
  ["@mapbox/mcp-server@0.14.0 --key MAPBOX_ACCESS_TOKEN", "search_and_geocode_tool", { q: "rye" }, /JWT format/],
  [
    "@modelcontextprotocol/server-postgres@0.6.2 -- postgresql://db.juniper.example/bakery",
    "query",
    { sql: "select 1" },
    /getaddrinfo/,
  ],
])("%s starts, but its calls fail", async (line, tool, input, why) => {
  const { add, agent } = await openVyre();
  await add(`it npm:${line}`);
  expect((await (await agent()).call(`it_${tool}`, input)).text).toMatch(why);
});
