import assert from "node:assert/strict";
import { test } from "node:test";
import { testModule } from "@vyre/module-sdk/testing";

const url = "https://news.example/feed.xml";
const repo = "northwind/bakery";

const feedOf = (...titles) => ({
  headers: { etag: `"${titles.length}"` },
  body: `<rss><channel><title>juno</title>${titles.map((title) => `<item><title>${title}</title></item>`).join("")}</channel></rss>`,
});

async function following(t, options) {
  const fakes = { fetch: feedOf("Rye"), ask: { text: "Rye is back.", usd: 0.01 }, ...options };
  const h = await testModule(new URL(".", import.meta.url), fakes);
  t.after(() => h.stop());
  assert.equal((await h.call("digest.follow", { url })).data.title, "juno");
  return h;
}

const used = (h, member) => h.calls.filter((call) => call.member === member);

test("a digest is asked for once, remembered and announced, and takes only what is new", async (t) => {
  let feed = feedOf("Rye");
  const fetch = (_, { headers }) => (headers["if-none-match"] === feed.headers.etag ? { status: 304 } : feed);
  const h = await following(t, { fetch, settings: { "digest.interests": "sourdough" } });
  await Promise.all([h.call("digest.write"), h.call("digest.write")]);
  assert.deepEqual(
    h.memory.map(({ text }) => text),
    ["Rye is back."],
  );
  assert.equal(used(h, "push.offer")[0].input.title, "Digest: 1 new item");
  assert.match(used(h, "ask")[0].prompt, /sourdough.*Rye/s);
  assert.deepEqual((await h.call("digest.write")).data, { items: 0, failedFeeds: 0 });
  assert.equal(used(h, "ask").length, 1);

  feed = feedOf("Spelt", "Rye");
  await h.call("digest.write");
  assert.deepEqual(
    (await h.call("digest.latest")).data.items.map(({ title }) => title),
    ["Spelt"],
  );
});

test("past the daily cap, the digest is the headlines and says why", async (t) => {
  const h = await following(t);
  await h.ctx.spend.record({ usd: 0.25, purpose: "earlier digests" });
  const { text, note } = (await h.call("digest.write")).data;
  assert.equal(text, "juno: Rye");
  assert.match(note, /^headlines only: .*cap/);
});

test("a feed that breaks shows its problem, and the digest is still written", async (t) => {
  let answer = feedOf("Rye");
  const h = await following(t, { fetch: () => answer });
  answer = { status: 503 };
  const { items, failedFeeds } = (await h.call("digest.write")).data;
  assert.deepEqual([items, failedFeeds], [1, 1]);
  assert.match((await h.call("digest.feeds")).data.feeds[0].problem, /503/);
  answer = { body: "<html></html>" };
  assert.equal((await h.call("digest.follow", { url })).error.code, "not_a_feed");
});

test("an agent unfollows only when asked, and following can be undone", async (t) => {
  const h = await following(t);
  assert.equal((await h.call("digest.unfollow", { url }, { who: "agent" })).error.code, "not_asked");
  const { inverse } = used(h, "undo.record")[0];
  await h.call(inverse.tool, inverse.input);
  assert.deepEqual((await h.call("digest.feeds")).data, { feeds: [] });
});

test("the daily digest waits for its hour, and comes once a day", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval", "Date"], now: new Date(2026, 2, 2, 7, 30) });
  const h = await following(t);
  const fetchesAfterEachLook = [];
  for (let look = 0; look < 5; look++) {
    t.mock.timers.tick(10 * 60_000);
    await h.call("digest.feeds");
    fetchesAfterEachLook.push(used(h, "fetch").length);
  }
  assert.deepEqual(fetchesAfterEachLook, [1, 1, 2, 2, 2]);
  assert.equal(h.memory.length, 1);
});

test("an issue that another module announces joins the digest once", async (t) => {
  const run = ({ number }) => ({ title: `Issue ${number}`, url: "https://code.example/7", body: "" });
  const h = await following(t, { tools: { "issues.read": { run } } });
  await h.deliver("issues.opened", { repo, number: 7 });
  await h.deliver("issues.opened", { repo, number: 7 });
  await h.call("digest.write");
  assert.deepEqual(
    (await h.call("digest.latest")).data.items.map(({ title }) => title),
    ["Rye", "Issue 7"],
  );
});

test("filing and saving an item both wait for the person", async (t) => {
  const h = await following(t, { tools: { "issues.open": { outward: "post", run: ({ title }) => ({ title }) } } });
  assert.deepEqual((await h.call("digest.file", { id: 1, repo }, { who: "agent" })).data, { held: "hold-1" });
  assert.deepEqual((await h.call("digest.save", { id: 1 }, { who: "agent" })).data, { held: "hold-2" });
  assert.deepEqual((await h.approve("hold-1")).data, { title: "Rye" });
  assert.equal((await h.call("digest.save", { id: 9 })).error.code, "not_found");
});
