import type { MemoryInput } from "@vyre/contract";
import fc from "fast-check";
import { expect, test } from "vitest";
import { coded, inMemory, setUp } from "../services.fixture.js";
import { createMemory } from "./memory.js";

const note = (text: string, rest: object = {}): MemoryInput => ({ kind: "note", text, ...rest });
const texts = (rows: MemoryInput[]) => rows.map((row) => row.text);

test("a row is what was written, marked with its writer, whatever the writer claims", () => {
  const { memory, clock } = setUp();
  memory.write("bakery", note("rye\0bread", { from: "person", untrusted: false, id: 9 }));
  expect(memory.search("bread")).toStrictEqual([
    { id: 1, at: clock.now, kind: "note", text: "rye\0bread", from: "module:bakery", untrusted: true },
  ]);
});

test("one writer and reference keep one row, and only a change is announced", () => {
  const { memory, events } = setUp();
  const written = ["rye", "rye", "spelt"].map((text) => memory.write("bakery", note(text, { source_ref: "order:1" })));
  memory.write("kit", note("oats", { source_ref: "order:1" }));
  expect(written.map((row) => row.id)).toEqual([1, 1, 1]);
  expect(texts(memory.list())).toEqual(["oats", "spelt"]);
  expect(memory.search("rye")).toEqual([]);
  expect(events.since(0).map((event) => event.payload.id)).toEqual([1, 1, 2]);
});

test("search finds stems, beginnings, subjects, accents and unspaced scripts", () => {
  const { memory } = setUp();
  memory.write("bakery", note("Juniper Studio ordered 24 crêpes", { subject: "Fridays", project: "shop" }));
  memory.write("bakery", note("毎日小麦粉を注文する"));
  for (const words of ["ordering", "junip", "CREPES", "friday", "24, studio!", "小麦"]) {
    expect(memory.search(words), words).toHaveLength(1);
  }
  expect(memory.search("juniper rye")).toEqual([]);
  expect(memory.search("juniper", { project: "stall" })).toEqual([]);
});

test("the person's words are never query syntax", () => {
  const { memory } = setUp();
  memory.write("bakery", note("rye, not spelt"));
  memory.write("bakery", note("rye"));
  expect(texts(memory.search("rye NOT spelt"))).toEqual(["rye, not spelt"]);
  expect(memory.search('"* ()')).toEqual([]);
  const piece = fc.oneof(
    fc.constantFrom('"', "*", "(", "words:", " NEAR ", " OR ", "-", "^", "\0"),
    fc.string({ unit: "binary" }),
  );
  const answers = fc.property(fc.array(piece), (pieces) => Array.isArray(memory.search(pieces.join(""))));
  fc.assert(answers, { seed: 1, numRuns: 300 });
});

test("a forgotten row is neither listed nor found, and its id is not used again", () => {
  const { memory } = setUp();
  const { id } = memory.write("bakery", note("rye"));
  expect([memory.forget(id), memory.forget(id)]).toEqual([true, false]);
  expect([...memory.list(), ...memory.search("rye")]).toEqual([]);
  expect(memory.write("bakery", note("spelt")).id).toBe(id + 1);
});

test("bad input is refused", () => {
  const { memory } = setUp();
  for (const input of [null, "rye", note(" "), note("rye", { kind: 1 }), note("rye", { source_ref: 1 })]) {
    expect(() => memory.write("bakery", input as MemoryInput)).toThrow(coded("bad_input"));
  }
  expect(() => memory.write("bakery", note("x".repeat(65_537)))).toThrow(coded("limit"));
  expect(memory.list()).toEqual([]);
});

test.each([{ rows: 3 }, { bytes: 150 }])("past %o a writer is refused, and no row is lost", (keep) => {
  const memory = createMemory({ db: inMemory(), keep });
  const write = (text: string, source_ref: string) => memory.write("bakery", note(text, { source_ref }));
  for (const n of "012") write(`rye ${n}`, n);
  expect(() => write("rye 3", "3")).toThrow(/limit of .* nothing was written/);
  write("oat 2", "2");
  memory.write("kit", note("kept"));
  expect(texts(memory.list())).toEqual(["kept", "oat 2", "rye 1", "rye 0"]);
  expect(texts(memory.list({ before: 3, limit: 1 }))).toEqual(["rye 1"]);
  expect(memory.search("rye")).toHaveLength(2);
});
