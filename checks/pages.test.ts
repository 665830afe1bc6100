import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "./folder.fixture.js";
import { brokenBlocks, brokenLinks, pages } from "./pages.js";

test.each(pages())("%s has links that resolve and blocks that parse", (page) => {
  expect([...brokenLinks(page), ...brokenBlocks(page)]).toEqual([]);
});

test("a missing page, picture or heading is a broken link", () => {
  const dir = folder({
    "a.md": "# Top\n[1](b.md#the-ctxvault-door) [2](#top) [3](b.md#gone) [4](c.md) ![5](d.png) [6](https://a.example)",
    "b.md": "## The `ctx.vault` door",
  });
  expect(brokenLinks(join(dir, "a.md"))).toEqual(["b.md#gone", "c.md", "d.png"]);
});

test.each(["js", "js fragment", "json"])("a %s block that does not parse is found", (info) => {
  const dir = folder({ "a.md": `Text\n\n~~~${info}\n{ "a": (\n~~~\n` });
  expect(brokenBlocks(join(dir, "a.md"))).toEqual([expect.stringMatching(/^line 3: /)]);
});
