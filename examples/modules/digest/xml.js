// @ts-check

/** @typedef {{ name: string, attributes: Map<string, string>, children: Element[], text: string }} Element */

const DEEPEST = 64;
const NAMED = new Map(
  Object.entries({
    amp: "&",
    lt: "<",
    gt: ">",
    quot: '"',
    apos: "'",
    nbsp: " ",
    hellip: "...",
    ndash: "-",
    mdash: "-",
  }),
)
  .set("lsquo", "'")
  .set("rsquo", "'")
  .set("ldquo", '"')
  .set("rdquo", '"');

/** Only fixed entities are decoded. Those that a document declares are left as text, so none can grow or fetch. */
export const decode = (/** @type {string} */ text) =>
  text.replace(/&(#?\w{1,8});/g, (whole, name) => {
    const point = name.startsWith("#") ? Number(`0${name.slice(1)}`) : Number.NaN;
    return point > 0 && point <= 0x10ffff ? String.fromCodePoint(point) : (NAMED.get(name) ?? whole);
  });

/** An unclosed comment or CDATA section runs to the end, which keeps the scan linear. */
const TOKEN = /<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)|<!--[\s\S]*?(?:-->|$)|<((?:[^<>"']|"[^<"]*"|'[^<']*')*)>|([^<]+)/g;
const ATTRIBUTE = /\s([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

/**
 * Reads as much XML as feeds use, and forgives what they get wrong. An element's `text` includes its children's.
 * @param {string} xml
 * @returns {Element | undefined} The root.
 */
export function parseXml(xml) {
  /** @type {Element[]} */
  const open = [{ name: "", attributes: new Map(), children: [], text: "" }];

  /** @param {number} depth */
  function closeTo(depth) {
    for (let at = open.length - 1; at >= depth; at--) open[at - 1].text += ` ${open[at].text}`;
    open.length = depth;
  }

  for (const [, raw, tag, text] of xml.matchAll(TOKEN)) {
    const parent = open[open.length - 1];
    parent.text += raw ?? decode(text ?? "");
    const [, closing, name] = /^(\/?)([\w:.-]+)/.exec(tag ?? "") ?? [];
    if (!name) continue;
    if (closing) {
      const depth = open.map((element) => element.name).lastIndexOf(name);
      if (depth > 0) closeTo(depth);
      continue;
    }
    const attributes = new Map([...tag.matchAll(ATTRIBUTE)].map(([, key, one, other]) => [key, decode(one ?? other)]));
    const element = { name, attributes, children: [], text: "" };
    parent.children.push(element);
    if (!tag.endsWith("/") && open.length < DEEPEST) open.push(element);
  }
  closeTo(1);
  return open[0].children[0];
}
