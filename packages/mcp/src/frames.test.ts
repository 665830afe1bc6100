import { PassThrough, Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readLines } from "./frames.js";
import { writeLines } from "./line-writer.js";

function readInPieces(text: string, size: number, maxBytes: number) {
  const seen: (string | { id?: unknown })[] = [];
  const read = readLines({
    maxBytes,
    onLine: (line) => seen.push(line),
    onOversize: (refusal) => seen.push({ id: JSON.parse(refusal).id }),
  });
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += size) read(bytes.subarray(at, at + size));
  return seen;
}

test("lines come out whole however the bytes are cut, and only those over the limit are dropped", () => {
  const line = fc.string({ unit: "binary", maxLength: 12 }).filter((text) => !text.includes("\n"));
  const property = fc.property(fc.array(line), fc.integer({ min: 1, max: 60 }), (lines, size) => {
    const expected = lines.map((text) => (Buffer.byteLength(text) > 24 ? {} : text));
    expect(readInPieces(lines.map((text) => `${text}\n`).join(""), size, 24)).toEqual(expected);
  });
  fc.assert(property, { seed: 8 });
});

const params = { id: 99, text: "x".repeat(2000), last: { a: 1, id: 98 } };

test.each([
  [{ jsonrpc: "2.0", id: 7, method: "tools/call", params }, 7],
  [{ method: "tools/call", params, jsonrpc: "2.0", id: "call-7" }, "call-7"],
  [{ method: "tools/call", params, id: 0, jsonrpc: "2.0" }, 0],
  [{ jsonrpc: "2.0", method: "notifications/progress", params }, undefined],
])("an oversized message is refused under its own id, never one from its input (%#)", (message, id) => {
  expect(readInPieces(`${JSON.stringify(message)}\n`, 100, 1000)).toEqual([{ id }]);
});

test("the lines of one tick are one write, and their source waits while the target is full", async () => {
  const source = new PassThrough().resume();
  const writes: string[] = [];
  let release = () => {};
  const target = new Writable({
    highWaterMark: 1,
    write(chunk, _encoding, done) {
      writes.push(String(chunk));
      release = done;
    },
  });
  const lines = writeLines(target, () => source);
  lines.write("a");
  lines.write("b");
  await setImmediate();
  expect([writes, source.isPaused()]).toEqual([["a\nb\n"], true]);
  release();
  await setImmediate();
  expect(source.isPaused()).toBe(false);
});
