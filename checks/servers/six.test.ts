import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KEY, openVyre } from "./servers.fixture.js";

const PAGE = "1f2e3d4c-0000-4000-8000-000000000001";
const repo = { owner: "juniper", repo: "bakery" };

test.each([
  {
    add: "github npm:@modelcontextprotocol/server-github@2025.4.8 --host api.github.com --key GITHUB_PERSONAL_ACCESS_TOKEN",
    read: ["github_get_issue", { ...repo, issue_number: 7 }, "/repos/juniper/bakery/issues/7"],
    write: ["github_create_issue", { ...repo, title: "Rye flour" }, "POST /repos/juniper/bakery/issues"],
  },
  {
    add: "slack npm:@modelcontextprotocol/server-slack@2025.4.25 --host slack.com --key SLACK_BOT_TOKEN --env SLACK_TEAM_ID=T1",
    read: ["slack_slack_get_channel_history", { channel_id: "C1" }, "/api/conversations.history?channel=C1&limit=10"],
    write: ["slack_slack_post_message", { channel_id: "C1", text: "Rye flour" }, "POST /api/chat.postMessage"],
  },
  {
    add: "notion npm:@notionhq/notion-mcp-server@2.5.2 --host api.notion.com --key NOTION_TOKEN",
    read: ["notion_API-retrieve-a-page", { page_id: PAGE }, `/v1/pages/${PAGE}`],
    write: [
      "notion_API-create-a-comment",
      { parent: { page_id: PAGE }, rich_text: [{ text: { content: "Rye flour" } }] },
      "POST /v1/comments",
    ],
  },
  {
    add: "context7 npm:@upstash/context7-mcp@4.1.1 --host context7.com --key CONTEXT7_API_KEY",
    read: [
      "context7_query-docs",
      { libraryId: "/juniper/bakery", query: "rye" },
      "/api/v2/context?query=rye&libraryId=%2Fjuniper%2Fbakery",
    ],
  },
])("$add", async ({ add: line, read: [reader, question, url], write }) => {
  const { cli, vendor, add, agent } = await openVyre(({ method }) => ({
    body: { ok: true, title: `answer to ${method}` },
  }));
  const writes = () => vendor.received.filter(({ method }) => method !== "GET");
  await add(line);
  const { call, tools } = await agent();

  expect((await call(reader, question)).text).toContain("answer to GET");
  expect(vendor.received.at(-1)).toMatchObject({ method: "GET", url, headers: { authorization: `Bearer ${KEY}` } });
  if (!write) return;

  const [writer, order, request] = write;
  expect(tools.find(({ name }) => name === writer)?.description).toContain("held for the person's approval");
  const { held } = await call(writer, order);
  expect(writes()).toEqual([]);
  expect((await cli.run(`gate show ${held}`)).out).toContain("Rye flour");
  await cli.must(`gate approve ${held} --yes`);
  expect(await cli.json(`gate approve ${held} --yes`)).toMatchObject({ exit: 1 });
  expect(writes().map(({ method, url, headers, body }) => [`${method} ${url}`, headers.authorization, body])).toEqual([
    [request, `Bearer ${KEY}`, expect.stringContaining("Rye flour")],
  ]);
  expect((await call("gate_status", { id: held })).text).toContain("answer to POST");
});

test("the memory server reads freely, and changes its folder only once that is approved", async () => {
  const { cli, add, agent } = await openVyre();
  cli.write({ "notes/README": "" });
  const file = join(cli.root, "notes/memory.jsonl");
  await add(`notes npm:@modelcontextprotocol/server-memory@2026.8.31 --folder notes:rw --env MEMORY_FILE_PATH=${file}`);
  const { call } = await agent();

  const { held } = await call("notes_create_entities", {
    entities: [{ name: "alex", entityType: "baker", observations: [] }],
  });
  expect([(await call("notes_read_graph")).text, existsSync(file)]).toEqual([
    expect.not.stringContaining("alex"),
    false,
  ]);
  await cli.must(`gate approve ${held} --yes`);
  expect((await call("notes_read_graph")).text).toContain("alex");
  expect(readFileSync(file, "utf8").match(/alex/g)).toHaveLength(1);
});

test("the filesystem server has only the folders on its card, whatever its own arguments allow", async () => {
  const { cli, add, agent } = await openVyre();
  cli.write({ "recipes/rye.txt": "500 g rye", "menu/today.txt": "rye" });
  await add(
    "files npm:@modelcontextprotocol/server-filesystem@2026.8.31 --folder recipes --folder menu:rw -- recipes menu",
  );
  const { call } = await agent();
  const [recipe, menu] = ["recipes/rye.txt", "menu/today.txt"].map((path) => join(cli.root, path));

  expect((await call("files_read_text_file", { path: recipe })).text).toBe("500 g rye");
  const edits = [{ oldText: "rye", newText: "rye and spelt" }];
  const [allowed, refused] = [
    await call("files_edit_file", { path: menu, edits }),
    await call("files_edit_file", { path: recipe, edits }),
  ];
  expect(readFileSync(menu, "utf8")).toBe("rye");
  await cli.must(`gate approve ${allowed.held} --yes`);
  expect(await cli.json(`gate approve ${refused.held} --yes`)).toMatchObject({ exit: 1 });
  expect([menu, recipe].map((path) => readFileSync(path, "utf8"))).toEqual(["rye and spelt", "500 g rye"]);
});
