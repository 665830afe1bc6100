import { expect, test } from "vitest";
import { checkHeaders } from "./index.js";

test("names come back in lower case and in order", () => {
  expect(JSON.stringify(checkHeaders({ "X-Page": 2, Accept: " text/xml ", gone: undefined }))).toBe(
    '{"accept":"text/xml","x-page":"2"}',
  );
});

test.each(
  "Host Range Authorization Proxy-Authorization Cookie Content-Length Transfer-Encoding Transfer_Encoding Connection Upgrade X-HTTP-Method-Override X-HTTP-Method X-Method-Override".split(
    " ",
  ),
)("%s may not be set", (name) => expect(() => checkHeaders({ [name]: "1" })).toThrow("may not be set"));

test.each([
  [{ a: "hush\r\nb: c" }],
  [{ a: "hush\0" }],
  [{ "a b": "hush" }],
  [{ a: "hush", A: "hush" }],
  [{ a: ["hush"] }],
  [["hush"]],
])("%j is refused without repeating the value", (headers) => {
  const refusal = { code: "bad_input", message: expect.not.stringContaining("hush") };
  expect(() => checkHeaders(headers)).toThrow(expect.objectContaining(refusal));
});

test("too many bytes name the limit", () => {
  expect(() => checkHeaders({ a: "a".repeat(17_000) })).toThrow("limit of 16 KB");
});
