import { expect, test } from "vitest";
import { checkHostPattern, checkMapping, hostMatches } from "./index.js";

test.each([
  ["juniper.example", "https://JUNIPER.example./a", true],
  ["juniper.example:443", "https://juniper.example/", true],
  ["juniper.example:8443", "https://juniper.example:8443/", true],
  ["*.juniper.example", "https://a.b.juniper.example/", true],
  ["bäckerei.example", "https://xn--bckerei-5wa.example/", true],
  ["juniper.example", "https://juniper.example:8443/", false],
  ["juniper.example", "http://juniper.example/", false],
  ["juniper.example", "https://api.juniper.example/", false],
  ["juniper.example", "https://juniper.example@kit.example/", false],
  ["*.juniper.example", "https://juniper.example/", false],
  ["*.juniper.example", "https://notjuniper.example/", false],
  ["*", "https://juniper.example/", false],
  ["juniper.example", "nonsense", false],
])("%s against %s is %s", (pattern, url, expected) => expect(hostMatches(pattern, url)).toBe(expected));

test("a pattern gets one spelling", () => {
  expect(checkHostPattern("*.Juniper.example.:443")).toBe("*.juniper.example");
});

test.each([
  "",
  "*",
  "*.example",
  "a.*.example",
  "https://kit.example",
  "kit.example/v1",
  "a.example,b.example",
  "kit.example:99999",
])("%j is not a pattern", (pattern) =>
  expect(() => checkHostPattern(pattern)).toThrow(expect.objectContaining({ code: "bad_input" })),
);

test("a mapping goes from one host to a bare origin", () => {
  expect(checkMapping("Kit.example", "http://127.0.0.1:8080/")).toEqual({
    host: "kit.example",
    origin: "http://127.0.0.1:8080",
  });
  expect(() => checkMapping("*.kit.example", "https://juno.example")).toThrow("one host at a time");
  expect(() => checkMapping("localhost", "https://juno.example")).toThrow("private");
  for (const origin of [
    "juno.example:80",
    "ftp://juno.example",
    "https://juno.example/v1",
    "https://a:b@juno.example",
  ]) {
    expect(() => checkMapping("kit.example", origin)).toThrow("must be http or https");
  }
});
