import assert from "node:assert/strict";
import { test } from "node:test";
import { parseFeed } from "./feed.js";

const read = (xml) => parseFeed(xml, "https://news.example/blog/feed.xml");

test("RSS is read through CDATA, comments, entities and HTML", () => {
  const xml = `\ufeff<?xml version="1.0"?><!-- <feed> --><rss version="2.0"><channel>
    <image><title>A logo</title></image><title>Northwind &amp; kit</title>
    <item><title><![CDATA[Rye <b>is</b> back]]></title><link>https://news.example/1?a=1&amp;b=2</link>
      <guid isPermaLink="false">one</guid><description>&lt;p&gt;It&amp;#8217;s &#x32; &lt; 3&lt;/p&gt;</description></item>
  </channel></rss>`;
  const entry = {
    key: "one",
    title: "Rye is back",
    link: "https://news.example/1?a=1&b=2",
    summary: "It\u2019s 2 < 3",
  };
  assert.deepEqual(read(xml), { title: "Northwind & kit", entries: [entry] });
});

test("Atom gives the alternate link, made absolute, and the words of XHTML content", () => {
  const xml = `<feed><title>juno</title><entry><id>urn:1</id><title>Spelt</title>
    <link rel="edit" href="/edit"/><link title="a > b" href='spelt'/>
    <content type="xhtml"><div><p>Nutty<br/></p><p>and light</p></div></content></entry></feed>`;
  const entry = { key: "urn:1", title: "Spelt", link: "https://news.example/blog/spelt", summary: "Nutty and light" };
  assert.deepEqual(read(xml).entries, [entry]);
});

test("RSS 1.0 keeps its items beside the channel", () => {
  const { title, entries } = read(
    `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/">
      <channel><title>kit</title></channel><item><title>Oats</title></item></rdf:RDF>`,
  );
  assert.deepEqual([title, entries[0].title], ["kit", "Oats"]);
});

test("a declared entity stays text, and a link that is not for the web is dropped", () => {
  const item = "<item><title>&big;</title><link>javascript:go()</link></item>";
  const xml = `<!DOCTYPE rss [<!ENTITY big "more">]><rss><channel>${item}</channel></rss>`;
  assert.deepEqual(read(xml).entries, [{ key: "&big;", title: "&big;", link: "", summary: "" }]);
});

test("angle brackets that are no markup stay, and every named entity is known", () => {
  const rss = `<rss><channel><item><title>Vec&lt;String&gt; &amp;mdash; caf&eacute;</title>
    <description><![CDATA[<style>p {}</style><p>A <code>Map&lt;K, V&gt;</code>, a Box<T><br>&euro;3]]></description></item></channel></rss>`;
  const [{ title, summary }] = read(rss).entries;
  assert.deepEqual([title, summary], ["Vec<String> \u2014 café", "A Map<K, V>, a Box<T> €3"]);
  const atom = "<feed><entry><title>Write &lt;b&gt; as &amp;lt;b&amp;gt;, not &lt;/b&gt;</title></entry></feed>";
  assert.equal(read(atom).entries[0].title, "Write <b> as &lt;b&gt;, not </b>");
});

test("a link is resolved through each xml:base", () => {
  const entry = '<entry xml:base="2026/"><title>Rye</title><link href="rye"/></entry>';
  const xml = `<feed xml:base="https://juniper.example/notes/">${entry}</feed>`;
  assert.equal(read(xml).entries[0].link, "https://juniper.example/notes/2026/rye");
});

test("the newest entries are kept, whichever end of the feed they are at", () => {
  const item = (year) => `<item><title>${year}</title><pubDate>02 Mar ${year} 08:00:00 CEST</pubDate></item>`;
  const { entries } = read(
    `<rss><channel>${Array.from({ length: 101 }, (_, n) => item(1971 + n)).join("")}</channel></rss>`,
  );
  assert.deepEqual([entries.length, entries[0].title, entries[99].title], [100, "2071", "1972"]);
});

test("a page or a heap of unclosed markup is not a feed", () => {
  for (const piece of ["<html>", "<", "<!--", "<![CDATA[", '<a b="', "a"])
    assert.equal(read(piece.repeat(50_000)), undefined);
});
