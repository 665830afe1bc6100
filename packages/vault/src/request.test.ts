import { LIMITS } from "@vyre/contract";
import fc from "fast-check";
import { expect, test } from "vitest";
import { prepareRequest } from "./index.js";
import { coded, ORDERS } from "./vault.fixture.js";

test("a request is normalised whole, and shares nothing with its input", () => {
  const body = { kg: 25 };
  const prepared = prepareRequest({
    method: "post",
    url: `${ORDERS}?a=1#b`,
    query: { note: "a b+c", rush: true },
    headers: { "X-Shop": "kit" },
    body,
  });
  body.kg = 500;
  expect(prepared).toStrictEqual({
    method: "POST",
    url: `${ORDERS}?a=1&note=a%20b%2Bc&rush=true`,
    headers: { "content-type": "application/json", "x-shop": "kit" },
    body: { kg: 25 },
  });
  expect(prepareRequest({ url: ORDERS, body: null })).toStrictEqual({ method: "GET", url: ORDERS, headers: {} });
});

test("storing a prepared request and preparing it again changes nothing", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.string({ unit: "binary" })), fc.jsonValue(), (query, body) => {
      const stored = JSON.stringify(prepareRequest({ method: "PUT", url: ORDERS, query, body }));
      expect(JSON.stringify(prepareRequest(JSON.parse(stored)))).toBe(stored);
    }),
    { seed: 8 },
  );
});

const FORM = { "content-type": "application/x-www-form-urlencoded" };

test.each([
  [{ url: "orders" }, "bad_input", "not valid"],
  [{ url: "http://kit.example" }, "denied", "https"],
  [{ method: "GET /" }, "bad_input", "method"],
  [{ method: "trace" }, "method_not_allowed", "TRACE"],
  [{ body: "a" }, "bad_input", "has no body"],
  [{ json: {} }, "bad_input", 'no "json"'],
  [{ query: { a: [1] } }, "bad_input", "query.a"],
  [{ headers: { Authorization: "a" } }, "bad_input", "may not be set"],
  [{ url: `${ORDERS}?%5Fmethod=DELETE` }, "bad_input", "overrides the method"],
  [{ method: "POST", body: { _method: "DELETE" } }, "bad_input", "overrides the method"],
  [{ method: "POST", headers: FORM, body: "_method=DELETE" }, "bad_input", "overrides the method"],
  [{ method: "POST", body: new Uint8Array(1) }, "bad_input", "string or JSON"],
  [{ method: "POST", body: "é".repeat(LIMITS.bodyBytes / 2 + 1) }, "limit", "4 MB"],
])("bad request %# is refused with its cause", (change, code, why) => {
  expect(() => prepareRequest({ url: ORDERS, ...change })).toThrow(coded(code, why));
});
