import { mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { awkwardFolder } from "../sandbox.fixture.js";
import { folderBytes, serveFile } from "./folder.js";

function folderWithLinks(): string {
  const [root, outside] = [awkwardFolder(), awkwardFolder()];
  mkdirSync(join(root, "deep"));
  writeFileSync(join(root, "deep/é.db"), Buffer.alloc(10_000));
  writeFileSync(join(outside, "secret"), Buffer.alloc(100_000));
  symlinkSync(outside, join(root, "out"));
  symlinkSync(join(outside, "secret"), join(root, "deep/link"));
  return root;
}

test.for(["", "deep", "deep/é.db"])("%j can be synced, and given a mode without special bits", async (name) => {
  const root = folderWithLinks();
  const path = join(root, name);
  await expect(serveFile([root], { path })).resolves.toBeUndefined();
  await serveFile([awkwardFolder(), root], { path, mode: 0o6750 });
  expect(statSync(path).mode & 0o7777).toBe(0o750);
});

test.for(["/out", "/out/secret", "/deep/link", "/..", "/deep/../..", "/missing", "/a\0b", "-beside", 7, null])(
  "%j is never opened for the child",
  async (name) => {
    const root = folderWithLinks();
    const path = typeof name === "string" ? root + name : name;
    await expect(serveFile([root], { path })).rejects.toMatchObject({ name: "VyreError" });
  },
);

test("a folder is measured without following its links", async () => {
  expect(await folderBytes(folderWithLinks(), 2 ** 30)).toBe(10_000 + 3 * 4096);
});

test.runIf(process.platform === "linux")("a file whose name is not UTF-8 is counted", async () => {
  const root = awkwardFolder();
  writeFileSync(Buffer.concat([Buffer.from(`${root}/`), Buffer.of(0xff)]), Buffer.alloc(5000));
  expect(await folderBytes(root, 2 ** 30)).toBe(5000);
});

test("counting stops at the limit, and folders too deep to measure are refused", async () => {
  const root = awkwardFolder();
  for (let n = 0; n < 20; n++) writeFileSync(join(root, String(n)), "");
  expect(await folderBytes(root, 8192)).toBe(3 * 4096);
  mkdirSync(join(root, "a/".repeat(70)), { recursive: true });
  await expect(folderBytes(root, 2 ** 30)).rejects.toMatchObject({ code: "limit" });
});
