import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkTablette, importTablette } from "./index.js";
import { folderOf, load, packageOf, wall } from "./package.fixture.js";

const noWall = { kind: "none", reason: "user namespaces are off", fix: "Turn them on" } as const;

test.skipIf(wall.kind === "none" && !process.env.CI)("a package's code cannot write outside the sandbox", async () => {
  const marker = join(folderOf(), "marker");
  const head = `import { writeFileSync } from "node:fs"; writeFileSync(${JSON.stringify(marker)}, "");`;
  const { findings } = await checkTablette(packageOf({ head }), { wall });
  expect(findings).toMatchObject([{ code: "load-failed", severity: "problem", file: "dist/index.js" }]);
  expect(existsSync(marker)).toBe(false);
});

test("with no wall nothing loads until the package is trusted, and then the result says so", async () => {
  const dir = packageOf({ fields: 'createTools: () => ({ "search\\u001b[2K": {} })' });
  await expect(checkTablette(dir, { wall: noWall })).rejects.toMatchObject({
    code: "no_wall",
    message: expect.stringMatching(/namespaces are off\. Turn them on\..*--trusted/),
  });
  const { problems, findings } = await checkTablette(dir, { wall: noWall, trusted: true });
  expect(findings.map(({ code }) => code)).toEqual(["tool-prefix", "no-wall"]);
  expect(problems[0]).toContain('dist/index.js:1:1: north-side.tools.search\\u{1b}[2K must start with "north-side_"');
});

test("a file outside the package is never bundled, and a missing dependency is named", async () => {
  const secret = join(folderOf({ "secret.json": { key: "flour" } }), "secret.json");
  const head = `import secret from ${JSON.stringify(secret)}; import pad from "left-out"; console.log(secret, pad);`;
  const { problems } = await checkTablette(packageOf({ head }), load);
  expect(problems).toEqual([expect.stringMatching(/secret\.json, which is outside.*left-out, which is not installed/)]);
});

test("code that never finishes loading is ended", async () => {
  const head = "await new Promise(() => {});";
  const { problems } = await checkTablette(packageOf({ head }), { ...load, timeoutMs: 200 });
  expect(problems).toEqual([expect.stringContaining("it passed the limit of 0.2 s")]);
});

test("a refused import leaves the disk as it was", async () => {
  const parent = folderOf();
  const out = join(parent, "out");
  await expect(importTablette(folderOf(), { ...load, out })).rejects.toMatchObject({ code: "bad_package" });
  writeFileSync(join(parent, "mine.txt"), "");
  await expect(importTablette(packageOf({}), { ...load, out: parent })).rejects.toMatchObject({ code: "exists" });
  expect(readdirSync(parent)).toEqual(["mine.txt"]);
});
