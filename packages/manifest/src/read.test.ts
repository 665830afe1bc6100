import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { BAKERY } from "./bakery.fixture.js";
import { formatFrame, readManifest, readSource } from "./index.js";

const CLEAN = JSON.stringify(BAKERY, null, 2);
const PRESET = {
  id: "big",
  summary: { when: "a big order comes", do: "tell me" },
  when: { event: "bakery.order-added", match: { big: true } },
};

function folder(manifest: string | Buffer = CLEAN, preset: object = PRESET): string {
  const dir = mkdtempSync(join(tmpdir(), "vyre caf\u00e9 #"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  mkdirSync(join(dir, "watchers"));
  writeFileSync(join(dir, "module.json"), manifest);
  writeFileSync(join(dir, "index.js"), "");
  writeFileSync(join(dir, "watchers/big.json"), JSON.stringify(preset, null, 2));
  return dir;
}

const found = (dir: string) =>
  readManifest(dir).findings.map(({ code, file, line, column }) => `${code} ${file}:${line}:${column}`);

test.each([
  ["a clean file", CLEAN],
  ["a byte order mark", `\ufeff${CLEAN}`],
  ["CRLF and tabs", CLEAN.replaceAll("\n", "\r\n").replaceAll("  ", "\t")],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
])("%s gives the manifest and its presets", (_, saved) => {
  expect(readManifest(folder(saved))).toMatchObject({
    ok: true,
    manifest: BAKERY,
    findings: [],
    watchers: [PRESET],
    main: "index.js",
  });
});

test("a comment and a trailing comma are read, each with a warning at its line", () => {
  const dir = folder(
    CLEAN.replace('"0.1.0",', '"0.1.0", // first').replace('"box"', '"box",').replaceAll("\n", "\r\n"),
  );
  expect(readManifest(dir).manifest).toEqual(BAKERY);
  expect(found(dir)).toEqual(["json-comment module.json:3:23", "json-trailing-comma module.json:7:10"]);
});

test.each([
  ["an opening curly quote", CLEAN.replace('"vyre"', "\u201cvyre\u201d"), "curly-quotes module.json:4:3"],
  ["a closing curly quote", CLEAN.replace('"0.1.0"', '"0.1.0\u201d'), "curly-quotes module.json:3:20"],
  ["UTF-16 with no mark", Buffer.from(CLEAN, "utf16le"), "bad-encoding module.json:1:1"],
  ["an empty file", "", "json-syntax module.json:1:1"],
  ["a list", "[]", "wrong-type module.json:1:1"],
  ["endless nesting", "[".repeat(500_000), "json-too-deep module.json:1:1"],
  ["a key in the wrong case", CLEAN.replace('"roles"', '"Roles"'), "unknown-key module.json:6:3"],
  ["a key named __proto__", CLEAN.replace('"roles"', '"__proto__"'), "unknown-key module.json:6:3"],
  ["an entry outside", CLEAN.replace("{", '{"main":"../index.js",'), "file-outside module.json:1:9"],
])("%s is named at its place", (_, saved, expected) => {
  expect(found(folder(saved))).toEqual([expected]);
});

test("a preset's findings point into the preset", () => {
  expect(found(folder(CLEAN, { ...PRESET, id: 7 }))).toEqual(["wrong-type watchers/big.json:2:9"]);
});

test("a link out of the folder is neither read nor shown", () => {
  const dir = folder();
  rmSync(join(dir, "module.json"));
  symlinkSync(join(folder(), "module.json"), join(dir, "module.json"));
  expect(found(dir)).toEqual(["file-outside module.json:1:1"]);
  expect(readSource(dir, "module.json")).toBeUndefined();
});

test("a damaged file always gets an answer that is safe to print", () => {
  const dir = folder();
  const noise = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom(...'{}[],:"\\\n\u001b\u202e', "/*", "//", "\\u", "-", "1e999"),
  );
  const property = fc.property(fc.nat(CLEAN.length), fc.constantFrom(0, 1, 9, CLEAN.length), noise, (at, cut, text) => {
    writeFileSync(join(dir, "module.json"), CLEAN.slice(0, at) + text + CLEAN.slice(at + cut));
    const { ok, manifest, findings } = readManifest(dir);
    expect(manifest !== undefined).toBe(ok);
    for (const item of findings) {
      expect(item.line).toBeGreaterThan(0);
      expect(formatFrame(item, readSource(dir, item.file)).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
