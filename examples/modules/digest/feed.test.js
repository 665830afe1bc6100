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
    "<rdf:RDF><channel><title>kit</title></channel><item><title>Oats</title></item></rdf:RDF>",
  );
  assert.deepEqual([title, entries[0].title], ["kit", "Oats"]);
});

test("a declared entity stays text, and a link that is not for the web is dropped", () => {
  const xml = `<!DOCTYPE rss [<!ENTITY big "more">]><rss><channel><item><title>&big;&#0;</title><link>javascript:go()</link>`;
  assert.deepEqual(read(xml).entries, [{ key: "&big;&#0;", title: "&big;&#0;", link: "", summary: "" }]);
});

test("a page or a heap of unclosed markup is not a feed", () => {
  for (const piece of ["<html>", "<", "<!--", "<![CDATA[", '<a b="', "a"])
    assert.equal(read(piece.repeat(50_000)), undefined);
});
