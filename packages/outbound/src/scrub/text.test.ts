import fc from "fast-check";
import { expect, test } from "vitest";
import { redactor } from "./text.js";

const RUNS = { seed: 8, numRuns: 200 };
const character = fc.constantFrom(..."abcdefXYZ0189nu \"\\/%+&<>'=?~é€");
const secrets = fc.string({ unit: character, minLength: 8, maxLength: 40 });
const around = fc.string({ unit: character });

const json = (text: string) => JSON.stringify(text).slice(1, -1);
const eachUnit = (spell: (hex: string) => string) => (text: string) =>
  text.replace(/./g, (unit) => spell(unit.charCodeAt(0).toString(16).padStart(4, "0")));
const base64 = (text: string) => Buffer.from(text).toString("base64");

const SPELLINGS: Record<string, (text: string) => string> = {
  plain: (text) => text,
  "URL-encoded": encodeURIComponent,
  "URL-encoded twice": (text) => encodeURIComponent(encodeURIComponent(text)),
  "percent-encoded throughout": (text) => Buffer.from(text).toString("hex").replace(/../g, "%$&"),
  "form-encoded": (text) => new URLSearchParams({ a: text }).toString().slice(2),
  "JSON-escaped": json,
  "JSON-escaped twice": (text) => json(json(text)),
  "JSON-escaped with slashes": (text) => json(text).replaceAll("/", "\\/"),
  "JSON-escaped throughout": eachUnit((hex) => `\\u${hex}`),
  "JSON-escaped, then URL-encoded": (text) => encodeURIComponent(json(text)),
  "HTML-escaped": eachUnit((hex) => `&#x${hex};`),
};

test.each(Object.entries(SPELLINGS))("a secret is replaced when %s, and its surroundings stay", (_, spell) => {
  fc.assert(
    fc.property(secrets, around, around, (secret, before, after) => {
      const wrapped = (middle: string) => `${spell(before)}|${middle}|${spell(after)}`;
      expect(redactor([secret])(wrapped(spell(secret)))).toBe(wrapped("[redacted]"));
    }),
    RUNS,
  );
});

test.each<[string, (text: string) => string]>([
  ["base64", base64],
  ["base64url", (text) => Buffer.from(text).toString("base64url")],
  ["URL-encoded base64", (text) => encodeURIComponent(base64(text))],
  ["wrapped base64 in JSON", (text) => json(base64("a".repeat(39) + text).replace(/.{60}/g, "$&\n"))],
])("a secret is found at any alignment in %s", (_, encode) => {
  fc.assert(
    fc.property(secrets, around, around, (secret, before, after) => {
      const text = encode(before + secret + after);
      const left = redactor([secret])(text).split("[redacted]");
      expect(left).toHaveLength(2);
      // All but the characters at each end, which the secret shares with its neighbours.
      expect(text.length - left.join("").length).toBeGreaterThanOrEqual((Buffer.byteLength(secret) * 4) / 3 - 2);
    }),
    RUNS,
  );
});

test("bytes that hold no secret stay as they are", () => {
  const redact = redactor(["flour-key-0123"]);
  const bytes = fc.uint8Array({ maxLength: 500 }).map((array) => Buffer.from(array).toString("latin1"));
  fc.assert(
    fc.property(bytes, (text) => redact(text) === text),
    RUNS,
  );
});

test.each([false, true])("a secret is found in UTF-16, which stays UTF-16 (big-endian: %s)", (isBig) => {
  const wide = (text: string) =>
    (isBig ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, "utf16le")).toString("latin1");
  expect(redactor(["flour/key-0123"])(wide("€ flour%2Fkey-0123 € flour/key-0123"))).toBe(
    wide("€ [redacted] € [redacted]"),
  );
});

test("a secret is found at the end of megabytes of UTF-16", () => {
  const wide = (text: string) => Buffer.from("a".repeat(2 ** 23) + text, "utf16le").toString("latin1");
  expect(redactor(["flour-key-0123"])(wide("flour-key-0123")) === wide("[redacted]")).toBe(true);
});

test("a secret that could be a word is matched only as a whole word", () => {
  expect(redactor(["postgres"])("postgresql, my_postgres, postgres, \\tpostgres")).toBe(
    "postgresql, my_postgres, [redacted], \\t[redacted]",
  );
});

test("secrets that overlap leave no piece of either", () => {
  expect(redactor(["flour-key", "flour-key-0123", "0123-mill"])("<flour-key-0123-mill>")).toBe("<[redacted]>");
});

test("the longest secret is found in a large text that is full of escapes", () => {
  const secret = "ab/cd+e%".repeat(1024);
  const noise = "%25\\\\&amp;".repeat(10_000);
  expect(redactor([secret])(noise + encodeURIComponent(secret) + noise)).toBe(`${noise}[redacted]${noise}`);
});

test("a key is found in upper case, and a word is not", () => {
  expect(redactor(["9f2c4e6a8b0d1e3f", "postgres"])("9F2C4E6A8B0D1E3F POSTGRES")).toBe("[redacted] POSTGRES");
});
