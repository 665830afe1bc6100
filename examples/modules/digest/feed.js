// @ts-check
import { decode, parseXml } from "./xml.js";

/** @import { Element } from "./xml.js" */
/** @typedef {{ key: string, title: string, link: string, summary: string }} Entry */

const MOST_ENTRIES = 100;

/** @type {(element: Element, ...names: string[]) => string} */
const textOf = ({ children }, ...names) =>
  names.map((name) => children.find((child) => child.name === name)?.text.trim()).find(Boolean) ?? "";

/** Feeds put HTML in their text. This gives one short line of plain words. */
export const plain = (/** @type {string} */ html, /** @type {number} */ length) =>
  decode(html.replace(/<\/?[a-z][^<>]*>/gi, " "))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, length);

/** @type {(entry: Element, base: string) => string} */
function linkOf(entry, base) {
  const atom = entry.children.find(
    ({ name, attributes }) => name === "link" && (attributes.get("rel") ?? "alternate") === "alternate",
  );
  const link = atom?.attributes.get("href") ?? textOf(entry, "link");
  const url = link && URL.canParse(link, base) ? new URL(link, base) : undefined;
  return url && /^https?:$/.test(url.protocol) && url.href.length <= 2000 ? url.href : "";
}

/**
 * Reads RSS 2.0, RSS 1.0 or Atom.
 * @param {string} xml
 * @param {string} url Where it came from, for relative links.
 * @returns {{ title: string, entries: Entry[] } | undefined} Nothing when it is not a feed.
 */
export function parseFeed(xml, url) {
  const root = parseXml(xml);
  if (!root || !["rss", "rdf:RDF", "feed"].includes(root.name)) return undefined;
  const channel = root.children.find(({ name }) => name === "channel") ?? root;
  const entries = (root.name === "rss" ? channel : root).children
    .filter(({ name }) => name === "item" || name === "entry")
    .slice(0, MOST_ENTRIES)
    .map((entry) => {
      const link = linkOf(entry, url);
      const summary = plain(textOf(entry, "description", "summary", "content", "content:encoded"), 300);
      const title = plain(textOf(entry, "title"), 200) || summary.slice(0, 80) || link.slice(0, 200);
      return { key: plain(textOf(entry, "guid", "id"), 500) || link || title, title, link, summary };
    });
  return {
    title: plain(textOf(channel, "title"), 100) || new URL(url).host,
    entries: entries.filter(({ title }) => title),
  };
}
