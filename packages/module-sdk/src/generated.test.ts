import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ctxTable, typesInOneFile } from "./generated.fixture.js";

// After a change to the contract, rewrite these files with: vitest run packages/module-sdk --update

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

test("index.d.ts holds the contract's types", async () => {
  await expect(typesInOneFile()).toMatchFileSnapshot("../index.d.ts");
});

test("the reference of ctx follows the contract's doc comments", async () => {
  const page = read("../../../docs/ctx.md").replace(/^\| Member \| Does \|\n(\|.*\n)*/m, () => `${ctxTable()}\n`);
  expect(page).toContain("`ctx.vault.request<");
  await expect(page).toMatchFileSnapshot("../../../docs/ctx.md");
});
