import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { packages } from "../scripts/workspace.js";
import { folder } from "./folder.fixture.js";
import { entriesOf, exportsOf, surfaceText } from "./surface.js";

// These read the built declarations. After a change that you meant: npm run surface

describe.each(packages())("$name", (one) => {
  test("exports the names and types in its snapshot", async () => {
    await expect(surfaceText(entriesOf(one))).toMatchFileSnapshot(`surface/${basename(one.dir)}.txt`);
  });

  test("documents every export", () => {
    const all = Object.values(entriesOf(one)).flat();
    expect(all.filter(({ documented }) => !documented).map(({ name }) => name)).toEqual([]);
  });
});

const sample = (loaf: string) =>
  exportsOf(
    join(
      folder({
        "index.d.ts": 'export { bake as order } from "./a.js"; export type * from "./b.js";',
        "a.d.ts": `import type * as Oven from "./c.js";
          /** Bakes. */\nexport declare function bake(tray: Oven.Tray): void;\nexport declare const hidden: 1;`,
        "b.d.ts": "// Not a doc comment.\nexport interface Shop {}",
        "c.d.ts": `export type Tray = import("./d.js").Loaf[];`,
        "d.d.ts": `export interface Loaf {\n${loaf}\n}`,
      }),
      "index.d.ts",
    ),
  );

test("an export is followed to its declaration, where a missing doc comment shows", () => {
  expect(sample("")).toMatchObject([
    { name: "Shop", documented: false },
    { name: "order", documented: true },
  ]);
});

test("a change to a type that is only reached through others shows, and a change to a comment does not", () => {
  const textOf = (loaf: string) => surfaceText({ bakery: sample(loaf) });
  expect(textOf("grams: number;")).not.toBe(textOf("grams?: number;"));
  expect(textOf("grams: number;")).toBe(textOf("/** Its weight. */\ngrams: number;"));
  expect(textOf("")).not.toContain("hidden");
});
