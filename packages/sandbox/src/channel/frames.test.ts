import { PassThrough } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withDefaults } from "../limits.js";
import { allowance } from "./allowance.js";
import { encodeFrame, frameValue, measure, TAG } from "./frames.js";
import { LineReader } from "./lines.js";
import { serveChannel } from "./serve.js";

const SEEDED = { seed: 20, numRuns: 300 };
const json = fc.jsonValue({ stringUnit: "binary" }).map((value) => JSON.parse(JSON.stringify(value)));
const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

function* chunksOf(bytes: Buffer, lengths: number[]) {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const length = lengths[turn % lengths.length] as number;
    yield bytes.subarray(at, at + length);
    at += length;
  }
}

function readAll(reader: LineReader, chunks: Iterable<Buffer>): string[] {
  const lines: string[] = [];
  for (const chunk of chunks) {
    reader.feed(chunk);
    for (let line = reader.next(); line !== undefined; line = reader.next()) lines.push(line);
  }
  return lines;
}

test("any values survive framing, wherever the bytes are cut", () => {
  const property = fc.property(fc.array(fc.oneof(json, fc.constant(undefined))), sizes, (values, lengths) => {
    const bytes = Buffer.from(values.map((value) => encodeFrame(TAG.message, value)).join(""));
    expect(readAll(new LineReader(), chunksOf(bytes, lengths)).map(frameValue)).toEqual(values);
  });
  fc.assert(property, SEEDED);
});

test("a long line comes in pieces within the cap, and no byte is lost", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "c", "\n"), size: "medium" });
  const property = fc.property(text, sizes, fc.integer({ min: 1, max: 9 }), (written, lengths, cap) => {
    const reader = new LineReader(cap);
    const lines = [...readAll(reader, chunksOf(Buffer.from(written), lengths)), reader.rest()];
    expect(lines.filter((line) => line.length > cap)).toEqual([]);
    expect(lines.join("")).toBe(written.replaceAll("\n", ""));
  });
  fc.assert(property, SEEDED);
});

test("nesting is measured from the text exactly, whatever its strings hold", () => {
  const depthOf = (value: unknown): number =>
    typeof value === "object" && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
  const tricky = fc.string({ unit: fc.constantFrom("[", "{", "]", '"', "\\") });
  const property = fc.property(fc.tuple(tricky, json), (value) => {
    expect(measure(JSON.stringify(value)).depth).toBe(depthOf(value));
  });
  fc.assert(property, SEEDED);
});

test("an allowance refills with time and with grants, never past its burst", () => {
  let time = 0;
  const budget = allowance(100, () => time);
  expect(budget.spend(100)).toBe(true);
  time += 5000;
  expect(budget.spend(10)).toBe(true);
  expect(budget.spend(1)).toBe(false);
  budget.grant(1000);
  expect(budget.spend(101)).toBe(false);
});

test("any bytes on the lane end in whole messages or one protocol stop, never a crash or a hang", async () => {
  const pieces = fc.constantFrom("m", "r", "f", "v", "\n", "[", "]", "{", "}", '"', "\\", "1", "\0", '"__proto__":');
  const noise = fc.oneof(
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.string({ unit: pieces, size: "medium" }).map((text) => Buffer.from(text)),
  );
  const property = fc.asyncProperty(fc.array(fc.nat()), noise, sizes, async (numbers, garbage, lengths) => {
    const lane = new PassThrough();
    // Replies go nowhere, instead of back into the lane.
    lane.write = () => true;
    const [messages, stops]: [unknown[], string[]] = [[], []];
    const { drained } = serveChannel(new PassThrough(), lane, {
      limits: withDefaults({ frameBytes: 64, depth: 3 }),
      onMessage: (message) => void messages.push(message),
      onRequest: (message) => message,
      onFile: async () => {},
      stop: (reason) => void stops.push(reason),
      isStopped: () => stops.length > 0,
    });
    const honest = Buffer.from(numbers.map((number) => encodeFrame(TAG.message, number)).join(""));
    const bytes = Buffer.concat([honest, garbage, Buffer.from("\n?\nm777777.5\n")]);
    for (const chunk of chunksOf(bytes, lengths)) lane.push(chunk);
    lane.end();
    await drained;
    expect(messages.slice(0, numbers.length)).toEqual(numbers);
    expect(messages).not.toContain(777777.5);
    expect(stops).toEqual(["protocol"]);
  });
  await fc.assert(property, SEEDED);
});
