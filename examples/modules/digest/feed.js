// @ts-check
import { decodeHTML } from "entities/decode";
import { parseFeed as parse } from "feedsmith";

/** @typedef {{ key: string, title: string, link: string, summary: string }} Entry */
/** @typedef {{ id?: string, title: string, link?: string, bases: (string | undefined)[], text: string, date?: string }} Found */

const MOST_ENTRIES = 100;
/** Far more markup than 300 characters of words need. */
const MOST_MARKUP = 20_000;
const TAG = /<!--.*?(?:-->|$)|<(script|style)\b.*?(?:<\/\1>|$)|<(\/?)([a-z][\w:-]*)([^<>]*)>/gis;
const UNCLOSED = /^(br|hr|p|li|wbr)$/i;
const INLINE = /^(a|b|i|u|em|strong|code|span|sub|sup)$/i;

/** One short line. */
export const plain = (/** @type {string} */ text, /** @type {number} */ length) =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, length)
    .toWellFormed();

/** RSS never says whether its text is HTML. So `<b>` is a tag only where it is closed, and `Vec<String>` stays. */
function wordsOf(html = "") {
  const [text, lower] = [html.slice(0, MOST_MARKUP), html.toLowerCase()];
  const withoutTags = text.replace(TAG, (whole, _, closing, name, rest) => {
    if (!name) return " ";
    const isTag = closing || /=|\/$/.test(rest) || UNCLOSED.test(name) || lower.includes(`</${name.toLowerCase()}>`);
    return isTag ? (INLINE.test(name) ? "" : " ") : whole;
  });
  return decodeHTML(withoutTags);
}

/** Atom does say. @type {(text?: { value?: string, type?: string }) => string} */
const atomText = ({ value = "", type = "text" } = {}) => (type.includes("html") ? wordsOf(value) : value);

/** The title and entries of each format, in one shape. @type {(source: string) => { title: string, found: Found[] }} */
function read(source) {
  const { format, feed } = parse(source);
  if (format === "json") throw new Error("JSON Feed is not read");
  if (format === "atom") {
    const found = (feed.entries ?? []).map((entry) => ({
      id: entry.id,
      title: atomText(entry.title),
      link: entry.links?.find(({ rel = "alternate" }) => rel === "alternate")?.href,
      bases: [feed.xml?.base, entry.xml?.base],
      text: atomText(entry.summary ?? entry.content),
      date: entry.published ?? entry.updated,
    }));
    return { title: atomText(feed.title), found };
  }
  const found = (feed.items ?? []).map((item) => {
    const { guid, pubDate } = /** @type {{ guid?: { value?: string, isPermaLink?: boolean }, pubDate?: string }} */ (
      item
    );
    const isAddress = guid?.isPermaLink !== false && /^https?:/.test(guid?.value ?? "");
    return {
      id: guid?.value,
      title: wordsOf(item.title),
      link: item.link ?? (isAddress ? guid?.value : undefined),
      bases: [feed.xml?.base, item.xml?.base],
      text: wordsOf(item.description ?? item.content?.encoded),
      date: pubDate ?? item.dc?.dates?.[0],
    };
  });
  return { title: wordsOf(feed.title), found };
}

/** @type {(found: Found, url: string) => string} */
function linkOf({ link, bases }, url) {
  const base = bases.reduce((outer, inner) => (inner && URL.parse(inner, outer)?.href) || outer, url);
  const parsed = link ? URL.parse(link, base) : null;
  return parsed && /^https?:$/.test(parsed.protocol) && parsed.href.length <= 2000 ? parsed.href : "";
}

/** `Date` knows few names of time zones. Leaving one off hardly changes the order within a feed. */
const timeOf = (/** @type {Found} */ { date = "" }) => Date.parse(date) || Date.parse(date.replace(/ [A-Z]+$/, " GMT"));

/**
 * Reads RSS 2.0, RSS 1.0 or Atom.
 * @param {string} source
 * @param {string} url Where it came from, for relative links.
 * @returns {{ title: string, entries: Entry[] } | undefined} The newest entry first. Nothing when it is not a feed.
 */
export function parseFeed(source, url) {
  let feed;
  try {
    feed = read(source);
  } catch {
    return undefined;
  }
  // Some feeds put the oldest first. With a date missing, their own order is the best that is known.
  if (feed.found.every(timeOf)) feed.found.sort((one, other) => timeOf(other) - timeOf(one));
  const entries = feed.found.slice(0, MOST_ENTRIES).map((found) => {
    const [link, summary] = [linkOf(found, url), plain(found.text, 300)];
    const title = plain(found.title, 200) || plain(summary, 80) || link.slice(0, 200);
    return { key: plain(found.id ?? "", 500) || link || title, title, link, summary };
  });
  return { title: plain(feed.title, 100) || new URL(url).host, entries: entries.filter(({ title }) => title) };
}
