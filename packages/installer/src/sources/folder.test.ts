import { execFileSync } from "node:child_process";
import { readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../installer.fixture.js";
import { copyOf, LIMITS, sample } from "./obtain.fixture.js";

test("a copy leaves out .git and a home inside the folder", async () => {
  const root = sample({ ".git/config": "", "lib/.DS_Store": "", "home/vault.key": "" });
  expect((await copyOf(root, LIMITS, join(root, "home"))).files).toEqual(["lib/é #.js", "module.json"]);
});

test("a link inside the folder is kept, pointing into the copy", async () => {
  const root = sample();
  symlinkSync(join(root, "module.json"), join(root, "lib/link"));
  expect(readlinkSync(join((await copyOf(root)).dir, "lib/link"))).toBe("../module.json");
});

test("a link that leaves or dangles is refused, as is a pipe", async () => {
  for (const target of [folderOf({ "private.txt": "" }), "..", "self/..", "nowhere"]) {
    const root = sample();
    symlinkSync(".", join(root, "self"));
    symlinkSync(target, join(root, "link"));
    await expect(copyOf(root)).rejects.toThrow(/^link does not lead to a place inside/);
  }
  const root = sample();
  execFileSync("mkfifo", [join(root, "pipe")]);
  await expect(copyOf(root)).rejects.toThrow(/^pipe is a device, pipe/);
});

test("too many bytes or files is refused by name", async () => {
  await expect(copyOf(sample({ big: "x".repeat(10_000) }))).rejects.toThrow("limit of 10000 bytes");
  const many = Object.fromEntries(Array.from({ length: 19 }, (_, index) => [index, ""]));
  await expect(copyOf(sample(many))).rejects.toMatchObject({
    code: "limit",
    message: expect.stringContaining("20 files"),
  });
});

test("dependencies ship with their own, also through pnpm's links, and tooling does not", async () => {
  const root = sample({
    "package.json": JSON.stringify({ dependencies: { "@juno/rye": "1" }, devDependencies: { oven: "1" } }),
    "node_modules/.pnpm/rye/node_modules/@juno/rye/package.json": JSON.stringify({ dependencies: { salt: "1" } }),
    "node_modules/salt/index.js": "salt",
    "node_modules/oven/index.js": "x".repeat(20_000),
    "node_modules/@juno/other/index.js": "",
  });
  symlinkSync("../.pnpm/rye/node_modules/@juno/rye", join(root, "node_modules/@juno/rye"));
  const { dir, files } = await copyOf(root);
  expect(files.filter((path) => /oven|other/.test(path))).toEqual([]);
  expect(readFileSync(join(dir, "node_modules/@juno/rye/package.json"), "utf8")).toContain("salt");
  expect(files).toContain("node_modules/salt/index.js");
});
