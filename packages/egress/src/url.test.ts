import { expect, test } from "vitest";
import { checkUrl } from "./index.js";

test("a URL gets one spelling", () => {
  expect(checkUrl("HTTPS://API.Juniper.example.:443/a/../b?c#d").href).toBe("https://api.juniper.example/b?c");
});

test.each([
  ["bad_input", 7],
  ["bad_input", "/orders"],
  ["bad_input", "https://alex:hush@juniper.example/"],
  ["bad_input", "https://localhost../"],
  ["denied", "http://juniper.example/hush"],
  ["denied", "file:///hush"],
  ["denied", "https://LOCALHOST./hush"],
  ["denied", "https://kit.localhost/"],
  ["denied", "https://[::ffff:127.0.0.1]/"],
])("%s for %j, without repeating the URL", (code, url) => {
  expect(() => checkUrl(url)).toThrow(expect.objectContaining({ code, message: expect.not.stringContaining("hush") }));
});

test("a very long URL names its limit", () => {
  expect(() => checkUrl(`https://juniper.example/${"a".repeat(20_000)}`)).toThrow("limit of 16384");
});
