// @ts-check
import { parseFeed, plain } from "./feed.js";
import { refusal } from "./shelf.js";

/** @import { ModuleContext } from "@vyre/module-sdk" */
/** @import { Shelf } from "./shelf.js" */

const MOST_FEEDS = 100;
const BY_URL = /** @type {const} */ ({
  type: "object",
  required: ["url"],
  additionalProperties: false,
  properties: { url: { type: "string", pattern: "^https://", maxLength: 2000, description: "The feed's address" } },
});
const SAMPLE_URL = "https://news.example/feed.xml";
const SAMPLE_FEED =
  "<rss><channel><title>Juniper Studio</title><item><title>Rye is back</title></item></channel></rss>";

/**
 * Gives nothing when the feed has not changed.
 * @param {ModuleContext} ctx
 * @param {string} url
 * @param {string | null} [etag]
 */
async function download(ctx, url, etag) {
  const reply = await ctx.fetch(url, { headers: etag ? { "if-none-match": etag } : {} });
  if (reply.status === 304) return undefined;
  if (reply.status !== 200) throw refusal("feed_failed", `${url} answered ${reply.status}`);
  const feed = parseFeed(await reply.text(), url);
  if (!feed) throw refusal("not_a_feed", `${url} is not RSS or Atom. Look on that page for the feed's own address`);
  return { ...feed, etag: reply.headers.etag ?? null };
}

/**
 * Reads every feed, and gives how many failed. One that fails keeps its problem, and the others carry on.
 * @type {(ctx: ModuleContext, shelf: Shelf) => Promise<number>}
 */
export async function refresh(ctx, shelf) {
  const reading = shelf.feeds().map(async (feed) => {
    const found = await download(ctx, feed.url, feed.etag).catch((error) => plain(String(error.message), 300));
    if (!shelf.feeds().some(({ url }) => url === feed.url)) return;
    if (typeof found !== "object") return shelf.putFeed({ ...feed, problem: found ?? null });
    shelf.addItems(feed.url, found.title, found.entries);
    shelf.putFeed({ url: feed.url, title: found.title, etag: found.etag, problem: null });
  });
  await Promise.all(reading);
  return shelf.feeds().filter(({ problem }) => problem).length;
}

/** @type {(ctx: ModuleContext, shelf: Shelf) => void} */
export function addFollowing(ctx, shelf) {
  ctx.tool("digest.follow", {
    description: "Follow an RSS or Atom feed. Its host must be one of those on this module's card",
    input: BY_URL,
    examples: [{ input: { url: SAMPLE_URL }, fakes: { fetch: { body: SAMPLE_FEED } } }],
    async run({ url }) {
      const others = shelf.feeds().filter((feed) => feed.url !== url);
      const isNew = others.length === shelf.feeds().length;
      if (others.length >= MOST_FEEDS) throw refusal("limit", `the limit is ${MOST_FEEDS} feeds. Unfollow one first`);
      const feed = await download(ctx, url);
      if (!feed) throw refusal("feed_failed", `${url} answered 304`);
      shelf.addItems(url, feed.title, feed.entries);
      shelf.putFeed({ url, title: feed.title, etag: feed.etag, problem: null });
      const input = { url };
      if (isNew) await ctx.undo.record({ tool: "digest.follow", input, inverse: { tool: "digest.unfollow", input } });
      return { url, title: feed.title, items: feed.entries.length };
    },
  });

  ctx.tool("digest.unfollow", {
    description: "Stop following a feed, and drop its items that no digest has taken",
    input: BY_URL,
    examples: [{ input: { url: "https://news.example/old.xml" } }],
    async run(input) {
      const unfollowed = shelf.dropFeed(input.url);
      if (unfollowed)
        await ctx.undo.record({ tool: "digest.unfollow", input, inverse: { tool: "digest.follow", input } });
      return { unfollowed };
    },
  });

  ctx.tool("digest.feeds", {
    description: "List the followed feeds, each with its problem if the last read failed",
    examples: [{ input: {} }],
    run: () => ({ feeds: shelf.feeds().map(({ title, url, problem }) => ({ title, url, problem })) }),
  });
}
