import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { example, TRUST } from "../src/cli.fixture.js";
import { coded } from "./bakery.fixture.js";
import { openHome } from "./home.fixture.js";
import { openStandIn, type Reply, type Seen } from "./stand-in.fixture.js";

const TOKEN = "github-token-0123456789";
const repo = "northwind/bakery";
const FEED = "https://news.example/feed.xml";
const SOON = { timeout: 30_000 };
const MEMORY_SERVER = createRequire(new URL("../../../packages/daemon/", import.meta.url)).resolve(
  "@modelcontextprotocol/server-memory/dist/index.js",
);

const issue = (number: number, title: string) => ({
  number,
  title,
  state: "open",
  body: "",
  comments: 0,
  updated_at: "2026-03-02T08:00:00Z",
  html_url: `https://code.example/${repo}/issues/${number}`,
});
const issues = [issue(1, "The oven timer drifts")];

function gitHub({ method, url, headers, body }: Seen): Reply {
  if (headers.authorization !== `Bearer ${TOKEN}`) return { status: 401 };
  const location = url.replace("/repos/northwind/oven/", "/repositories/42/");
  if (location !== url) return { status: method === "GET" ? 301 : 307, headers: { location } };
  const [found, number, comments] =
    /^\/(?:repos\/northwind\/bakery|repositories\/42)\/issues(?:\/(\d+))?(\/comments)?(?:\?|$)/.exec(url) ?? [];
  if (!found) return { status: 404 };
  if (comments) return { status: 201, body: { html_url: "https://code.example/comment" } };
  if (number) return { body: Object.assign(issues[Number(number) - 1] ?? {}, method === "PATCH" && JSON.parse(body)) };
  if (method === "GET") return { body: issues };
  issues.push(issue(issues.length + 1, JSON.parse(body).title));
  return { status: 201, body: issues.at(-1) };
}

const headlines = ["Rye is back"];
function feed({ headers }: Seen): Reply {
  const etag = `"${headlines.length}"`;
  if (headers["if-none-match"] === etag) return { status: 304 };
  const items = headlines.map((title) => `<item><title>${title}</title></item>`).join("");
  return { headers: { etag }, body: `<rss><channel><title>Juniper Studio</title>${items}</channel></rss>` };
}

const home = openHome();
const { request, call, must } = home;
const summary = {
  choices: [{ message: { content: "Sourdough week begins." } }],
  usage: { prompt_tokens: 100, completion_tokens: 10 },
};
const [github, news, model, ntfy] = await Promise.all([
  openStandIn(gitHub),
  openStandIn(feed),
  openStandIn(() => ({ body: summary })),
  openStandIn(),
]);
const writes = () => github.received.splice(0).filter(({ method }) => method !== "GET");
/** The modules' own. Vyre also tells of holds there. */
const notices = () =>
  ntfy.received.map(({ body }) => JSON.parse(body).title).filter((title) => !title.startsWith("Vyre: "));

beforeAll(async () => {
  for (const name of ["issues", "digest"]) await home.install(example(`modules/${name}`));
  const hosts = { "api.github.com": github, "news.example": news, "ntfy.example": ntfy };
  for (const [host, { origin }] of Object.entries(hosts)) await request("hosts.map", { host, origin });
  const settings = {
    "push.quiet": "off",
    "push.budget": "10",
    "push.ntfy": "https://ntfy.example/alex",
    "issues.repo": repo,
  };
  for (const [key, text] of Object.entries(settings)) await request("settings.set", { key, text });
});
afterAll(async () => {
  await home.close();
  for (const standIn of [github, news, model, ntfy]) standIn.close();
});

describe("issues", () => {
  test("says which key it lacks, and then reads with a token that it never sees", async () => {
    expect((await call("issues.list")).error?.message).toContain("vyre vault set issues/github");
    await must("vault set issues/github --host api.github.com --auth bearer", { stdin: TOKEN });
    expect((await must("issues list")).data).toMatchObject({ repo, issues: [{ title: "The oven timer drifts" }] });
    expect(await call("issues.list", { repo: "juniper/studio" })).toEqual({ error: coded("not_found") });
  });

  test("an agent's issue and comment wait for the person, and each is then one request", async () => {
    const kit = await home.agent();
    const held = async (name: string, input: object) =>
      Object((await kit.callTool({ name, arguments: { repo, ...input } })).structuredContent).held;
    const opening = await held("issues_open", { title: "Flour is low" });
    const commenting = await held("issues_comment", { number: 1, body: "A new timer is on order." });
    expect(writes()).toEqual([]);
    expect((await request("gate.show", { id: opening })).hold.card.to).toEqual(["api.github.com"]);

    expect(await request("gate.approve", { id: opening })).toMatchObject({ data: { number: 2 } });
    await request("gate.approve", { id: commenting });
    expect(writes()).toMatchObject([
      { method: "POST", url: `/repos/${repo}/issues`, body: '{"title":"Flour is low"}' },
      { method: "POST", url: `/repos/${repo}/issues/1/comments` },
    ]);
  });

  test("under a repository's old name a read follows, and a write waits again with its new address", async () => {
    const old = { repo: "northwind/oven", number: 1 };
    expect(await call("issues.read", old)).toMatchObject({ data: { title: "The oven timer drifts" } });
    const { held } = await home.callAsAgent("issues.comment", { ...old, body: "Still so." });
    const again = Object((await request("gate.approve", { id: String(held) })).data).held;
    expect(writes().map(({ url }) => url)).toEqual(["/repos/northwind/oven/issues/1/comments"]);
    await request("gate.approve", { id: again });
    expect(writes()).toMatchObject([{ url: "/repositories/42/issues/1/comments", body: '{"body":"Still so."}' }]);
  });

  test("a webhook about a pinned issue reaches ntfy, and the pin can be undone", async () => {
    await call("issues.pin", { number: 1 });
    const changed = { ...issues[0], state: "closed", updated_at: "2026-03-03T08:00:00Z" };
    const delivery = await fetch((await request("hooks.url", { tool: "issues.github" })).url, {
      method: "POST",
      // A form is what GitHub sends unless it is told otherwise.
      body: new URLSearchParams({
        payload: JSON.stringify({ action: "closed", repository: { full_name: repo }, issue: changed }),
      }),
    });
    expect(await delivery.json()).toEqual({ data: { notified: true } });
    await expect.poll(notices, SOON).toEqual([`issues: ${repo}#1: closed`]);

    await request("undo.run", { id: Number((await request("undo.list", {})).entries[0]?.id) });
    expect(await call("issues.pinned")).toMatchObject({ data: { pins: [] } });
  });
});

describe("digest", () => {
  test("with no model it gives the headlines, of its feeds and of the issue that it heard of", async () => {
    expect((await must(`digest follow ${FEED}`)).data).toMatchObject({ title: "Juniper Studio", items: 1 });
    const { data } = await call("digest.write");
    expect(data).toMatchObject({ items: 2, note: expect.stringContaining("vyre model set") });
    expect(Object(data).text.split("\n").sort()).toEqual(["Juniper Studio: Rye is back", `${repo}: Flour is low`]);
    expect(news.received.at(-1)?.headers["if-none-match"]).toBe('"1"');
  });

  test("with a model it fetches, asks, pays, remembers and notifies", async () => {
    const prices = { inputUsdPerMillion: 1, outputUsdPerMillion: 10 };
    await request("model.set", {
      provider: "openai",
      model: "juno",
      baseUrl: `${model.origin}/v1`,
      key: "sk-0123456789",
      ...prices,
    });
    headlines.push("Spelt arrives");
    expect(await home.callAsAgent("digest.write")).toMatchObject({
      data: { items: 1, text: "Sourdough week begins." },
    });
    expect(model.received).toMatchObject([{ body: expect.stringContaining("Spelt arrives") }]);
    expect((await request("spend", {})).today).toMatchObject([{ module: "digest", spentUsd: 0.0002 }]);
    expect(await home.callAsAgent("memory.search", { words: "sourdough" })).toMatchObject({
      data: { rows: [{ from: "module:digest", untrusted: true }] },
    });
    await expect.poll(notices, SOON).toContain("digest: Digest: 1 new item");
  });

  test("an item is filed as an issue, and saved to a vendor's graph, each only once it is approved", async () => {
    const graph = join(home.temp, "graph.jsonl");
    await request("connections.add", {
      provider: "graph",
      command: process.execPath,
      args: [MEMORY_SERVER],
      env: { MEMORY_FILE_PATH: graph },
      trusted: TRUST.length > 0,
    });
    const [{ id }] = Object((await call("digest.latest")).data).items;
    const holds = [await call("digest.file", { id, repo }), await call("digest.save", { id })];
    expect(writes()).toEqual([]);
    for (const { data } of holds)
      expect(await request("gate.approve", { id: Object(data).held })).toHaveProperty("data");
    expect(writes()).toMatchObject([{ method: "POST", body: expect.stringContaining("Spelt arrives") }]);
    expect(readFileSync(graph, "utf8")).toContain("Spelt arrives");
  });

  test("an agent drops a feed only when the person asked", async () => {
    expect(await home.callAsAgent("digest.unfollow", { url: FEED })).toEqual({ error: coded("not_asked") });
    await request("asks.add", { tool: "digest.unfollow", input: { url: FEED } });
    expect(await home.callAsAgent("digest.unfollow", { url: FEED })).toEqual({ data: { unfollowed: true } });
  });
});
