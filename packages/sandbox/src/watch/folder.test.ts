import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { awkwardFolder } from "../sandbox.fixture.js";
import { folderBytes, syncInside } from "./folder.js";

function folderWithLinks(): string {
  const [root, outside] = [awkwardFolder(), awkwardFolder()];
  mkdirSync(join(root, "deep"));
  writeFileSync(join(root, "deep/é.db"), Buffer.alloc(10_000));
  writeFileSync(join(outside, "secret"), Buffer.alloc(100_000));
  symlinkSync(outside, join(root, "out"));
  symlinkSync(join(outside, "secret"), join(root, "deep/link"));
  return root;
}

test.for(["", "deep", "deep/é.db"])("%j can be synced", async (path) => {
  await expect(syncInside(folderWithLinks(), path)).resolves.toBeUndefined();
});

test.for(["out", "out/secret", "deep/link", "..", "deep/../..", "missing", "a\0b", 7, null])(
  "%j is never opened for a sync",
  async (path) => {
    await expect(syncInside(folderWithLinks(), path)).rejects.toMatchObject({ name: "VyreError" });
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
