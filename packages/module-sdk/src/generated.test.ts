import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ctxReference, typesInOneFile } from "./generated.fixture.js";

// After a change to the contract, rewrite these files with: vitest run packages/module-sdk --update

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

test("index.d.ts holds the contract's types", async () => {
  await expect(typesInOneFile()).toMatchFileSnapshot("../index.d.ts");
});

test("the reference of ctx follows the contract's doc comments", async () => {
  const [before, after] = read("../../../docs/ctx.md").split(/(?<=^## Reference\n)[\s\S]*?(?=^## )/m);
  expect(after).toBeDefined();
  const page = `${before}\n<!-- Made from the contract's doc comments: vitest run packages/module-sdk --update -->\n\n${ctxReference()}\n\n${after}`;
  await expect(page).toMatchFileSnapshot("../../../docs/ctx.md");
});
