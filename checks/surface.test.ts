import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { packages } from "../scripts/workspace.js";
import { folder } from "./folder.fixture.js";
import { exportsOf, surfaceOf } from "./surface.js";

describe.each(packages())("$name", (one) => {
  test("exports what its snapshot lists", async () => {
    const blocks = surfaceOf(one).map(({ path, exports }) =>
      [path, ...exports.map(({ kind, name }) => `  ${kind.padEnd(5)} ${name}`).sort()].join("\n"),
    );
    await expect(`${blocks.join("\n\n")}\n`).toMatchFileSnapshot(`surface/${basename(one.dir)}.txt`);
  });

  test("documents every export", () => {
    const all = surfaceOf(one).flatMap(({ exports }) => exports);
    expect(all.filter(({ documented }) => !documented).map(({ name }) => name)).toEqual([]);
  });
});

test("an export is followed to its declaration, where a missing doc comment shows", () => {
  const dir = folder({
    "index.ts": 'export { bake as order } from "./a.js"; export type * from "./b.js";',
    "a.ts": "/** Bakes. */\nexport function bake() {}\nexport const hidden = 1;",
    "b.ts": "// Not a doc comment.\nexport interface Loaf {}",
  });
  expect(exportsOf(join(dir, "index.ts"))).toEqual([
    { name: "order", kind: "value", documented: true },
    { name: "Loaf", kind: "type", documented: false },
  ]);
});
