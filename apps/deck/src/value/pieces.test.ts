import fc from "fast-check";
import { expect, test } from "vitest";
import { pieces, plain } from "./pieces.js";

test("an escape code, a right-to-left mark and a blank letter are spelled out and marked", () => {
  expect(pieces("pay\u001b[2K\u202ekit\u3164\n")).toEqual([
    { text: "pay" },
    { text: "\\u{1b}", mark: "hidden" },
    { text: "[2K" },
    { text: "\\u{202e}", mark: "hidden" },
    { text: "kit" },
    { text: "\\u{3164}\\n", mark: "hidden" },
  ]);
});

test("an emoji keeps its one selector, but cannot carry more", () => {
  expect(plain("❤\ufe0f")).toBe("❤\ufe0f");
  expect(plain("❤\ufe0f\ufe0f\u{e0100}")).toBe("❤\ufe0f\\u{fe0f}\\u{e0100}");
});

test("what is shown can be read back into the very text, and holds nothing unseen", () => {
  const escapes: Record<string, string> = { n: "\n", r: "\r", t: "\t" };
  const unspell = (text: string) =>
    text.replace(
      /\\(?:u\{(\w+)\}|([nrt]))/g,
      (_, hex, short) => escapes[short] ?? String.fromCodePoint(Number(`0x${hex}`)),
    );
  const unit = fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constantFrom(..."\n\0\u202e\u200b\u2028a"));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(
        pieces(text)
          .map((piece) => (piece.mark ? unspell(piece.text) : piece.text))
          .join(""),
      ).toBe(text);
      expect(plain(text)).not.toMatch(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test("a hundred thousand marks stay whole in one piece", () => {
  expect(pieces("a\0".repeat(100_000))).toEqual([{ text: "a\\u{0}".repeat(100_000) }]);
});
