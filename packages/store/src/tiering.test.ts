import { cachedDataVersionTag } from "node:v8";
import { expect, test } from "vitest";
import { optimisedLate } from "./tiering.js";

// The tag is a hash of V8's version and flags.
test("V8's flags differ only while the instance is made, even if that fails", () => {
  const before = cachedDataVersionTag();
  expect(optimisedLate(cachedDataVersionTag)).not.toBe(before);
  expect(cachedDataVersionTag()).toBe(before);
  expect(() => optimisedLate(() => JSON.parse(""))).toThrow(SyntaxError);
  expect(cachedDataVersionTag()).toBe(before);
});
