import { expect, test } from "vitest";
import { boundedJson, coversEvent, supportsContract, toFailure, visible } from "./index.js";

test("a module runs on the same major contract with an equal or newer minor", () => {
  expect(["1", "1.0", "1.2", "2", "0", "1.", "v1", "1.0.0"].filter((wanted) => supportsContract(wanted))).toEqual([
    "1",
    "1.0",
  ]);
  expect(["1", "1.2", "1.10"].map((wanted) => supportsContract(wanted, "1.9"))).toEqual([true, true, false]);
});

test("a short lowercase code is kept, and anything else thrown is failed", () => {
  expect(toFailure(Object.assign(new Error("no rye"), { code: "sold_out" }))).toEqual({
    code: "sold_out",
    message: "no rye",
  });
  expect(toFailure(Object.assign(new Error("gone"), { code: "ENOENT" })).code).toBe("failed");
  expect(toFailure(null)).toEqual({ code: "failed", message: "null" });
  expect(toFailure(Object.create(null)).code).toBe("failed");
});

test("JSON is held to 64 levels and to its size in bytes", () => {
  const nested = (depth: number) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
  expect(boundedJson(nested(64), "it")).toHaveLength(128);
  expect(() => boundedJson(nested(65), "it")).toThrow("64 levels");
  expect(boundedJson("e".repeat(1022), "it", 1024)).toHaveLength(1024);
  expect(() => boundedJson("é".repeat(1022), "it", 1024)).toThrow("over the limit of 1 KB");
  expect(() => boundedJson({ count: 1n }, "it")).toThrow("it is not JSON");
});

test.each([
  [Promise.resolve(40), "Promise", "Await it"],
  [new Map([["rye", 40]]), "Map", "Use Object.fromEntries()"],
  [new Set(["rye"]), "Set", "Make it a list"],
  [new Blob(["rye"]), "Blob", "Use base64"],
])("%o is refused, and not sent as an empty object", (target, kind, fix) => {
  const refusal = `it holds a ${kind}, which JSON cannot carry. ${fix}`;
  expect(() => boundedJson({ rows: [{ target }] }, "it")).toThrow(refusal);
});

test("an object with its own toJSON may hold anything", () => {
  expect(boundedJson({ stock: new Set(["rye"]), toJSON: () => ["rye"] }, "it")).toBe('["rye"]');
});

test("a value that refers to itself many times is refused at once", () => {
  const knot: unknown[] = [];
  knot.push(knot, knot, knot);
  expect(() => boundedJson(knot, "it")).toThrow("circular");
});

test("text that could move the cursor or hide itself is spelled out", () => {
  expect(visible("pay\u001b[2K\n\u202ekit é")).toBe("pay\\u{1b}[2K\\n\\u{202e}kit é");
});

test("an event pattern covers its own noun and no longer one", () => {
  const types = ["mail.sent", "mail.*", "mailbox.full", "*"];
  expect(types.filter((type) => coversEvent("mail.*", type))).toEqual(["mail.sent", "mail.*"]);
  expect(types.filter((type) => coversEvent("*", type))).toEqual(types);
});
