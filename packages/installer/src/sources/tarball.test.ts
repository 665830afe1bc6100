import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { create, Header, type HeaderData } from "tar";
import { expect, test } from "vitest";
import { temporaryFolder } from "../installer.fixture.js";
import { copyOf, LIMITS, sample } from "./obtain.fixture.js";
import { unpack } from "./tarball.js";

function tarOf(...members: (HeaderData & { text?: string })[]): Buffer {
  const blocks = [{ path: "module.json", text: "{}" }, ...members].map(({ text = "", ...data }) => {
    const block = Buffer.alloc(512 + Math.ceil(text.length / 512) * 512);
    new Header({ type: "File", size: text.length, mode: 0o644, ...data }).encode(block);
    block.write(text, 512);
    return block;
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

function saved(bytes: Buffer): string {
  const path = join(temporaryFolder(), "module.tgz");
  writeFileSync(path, bytes);
  return path;
}

test("a tarball has its folder's hash, however it was packed", async () => {
  const cwd = sample({ [`${"long-".repeat(30)}.js`]: "" });
  const { hash } = await copyOf(cwd);
  for (const how of [{ gzip: true, prefix: "package" }, { gzip: false }]) {
    const file = join(temporaryFolder(), "module.tgz");
    await create({ cwd, file, ...how }, ["."]);
    expect((await copyOf(file)).hash).toBe(hash);
  }
});

test("no member reaches outside, and only files, folders and links are taken", async () => {
  const outside = temporaryFolder();
  const link = { path: "out", type: "SymbolicLink", linkpath: outside } as const;
  const archives = [
    tarOf({ path: "../up.js" }),
    tarOf({ path: `${outside}/a.js` }),
    tarOf(link),
    tarOf(link, { path: "out/through.js" }),
    tarOf({ ...link, linkpath: `${outside}/a.js` }, { path: "out" }),
    tarOf({ path: "hard", type: "Link", linkpath: "module.json" }),
    tarOf({ path: "device", type: "CharacterDevice" }),
    tarOf({ path: "pipe", type: "FIFO" }),
    tarOf({ path: "sparse", type: "SparseFile" }),
  ];
  for (const archive of archives) await expect(copyOf(saved(archive))).rejects.toMatchObject({ code: "bad_source" });
  expect(readdirSync(outside)).toEqual([]);
});

test("what unpacks past a limit is refused before anything is written", async () => {
  const archives = [
    gzipSync(tarOf({ path: "zeros", text: "0".repeat(1_000_000) })),
    tarOf({ path: "big", text: "0".repeat(10_000) }),
    tarOf(...Array.from({ length: 20 }, (_, index) => ({ path: `${index}.js` }))),
    tarOf({ path: `${"a/".repeat(30)}deep.js` }),
  ];
  const into = temporaryFolder();
  for (const archive of archives) await expect(unpack(archive, into, LIMITS)).rejects.toMatchObject({ code: "limit" });
  expect(readdirSync(into)).toEqual([]);
});

test("a file that is cut short, packed twice or no archive says so", async () => {
  const whole = tarOf({ path: "index.js", text: "x".repeat(2000) });
  const broken = [whole.subarray(0, 2000), gzipSync(whole).subarray(0, 60), gzipSync(gzipSync(whole)), Buffer.alloc(0)];
  for (const bytes of [...broken, readFileSync(new URL(import.meta.url))])
    await expect(copyOf(saved(bytes))).rejects.toThrow("not a whole .tar or .tgz file");
});

test("a damaged archive is unpacked or refused with a code, and never hangs", async () => {
  const whole = tarOf({ path: "lib/index.js", text: "export {};" });
  const damage = fc.tuple(fc.nat(whole.length - 1), fc.nat(255), fc.nat(2 * whole.length));
  const property = fc.asyncProperty(damage, async ([at, byte, length]) => {
    const bytes = Buffer.from(whole)
      .fill(byte, at, at + 1)
      .subarray(0, length);
    const outcome = await unpack(bytes, temporaryFolder(), LIMITS).then(
      () => "unpacked",
      ({ code }) => code,
    );
    expect(["unpacked", "bad_source"]).toContain(outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
