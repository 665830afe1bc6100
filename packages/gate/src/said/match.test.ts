import fc from "fast-check";
import { expect, test } from "vitest";
import { matches, type SpokenCall } from "./match.js";
import { NON_COMMANDS } from "./non-commands.fixture.js";
import { OTHER_CALLS } from "./other-calls.fixture.js";
import { YES } from "./sentences.fixture.js";

const NO = { ...NON_COMMANDS, ...OTHER_CALLS };
const accepted = (cases: { words: string; call: object }[]) =>
  cases.filter(({ words, call }) => matches(words, call as SpokenCall));
const call = (tool: string, summary: string | undefined, input: SpokenCall["input"] = {}): SpokenCall => ({
  tool,
  summary,
  input,
  outward: true,
});

test.each(Object.entries(NO))("no sentence labelled %s is accepted", (_, cases) => {
  expect(accepted(cases)).toEqual([]);
});

test("the figures in docs/gate.md hold", () => {
  const figures = { accepted: accepted(YES).length, requests: YES.length, others: Object.values(NO).flat().length };
  expect(figures).toEqual({ accepted: 41, requests: 63, others: 163 });
});

test("words that match one call match no other labelled call", () => {
  for (const { words, call } of accepted(YES)) {
    for (const other of accepted(YES.map((each) => ({ words, call: each.call })))) expect(other.call).toEqual(call);
  }
});

test("one more word, anywhere, ends the match", () => {
  const extra = fc.constantFrom("not", "if", "7", "sugar", "twice", "?", "was", "roughly", '"', "\n>");
  fc.assert(
    fc.property(fc.constantFrom(...accepted(YES)), extra, fc.nat(), ({ words, call }, word, place) => {
      const parts = words.split(" ");
      parts.splice(place % (parts.length + 1), 0, word);
      expect(accepted([{ words: parts.join(" "), call }])).toEqual([]);
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test("arbitrary arguments never match and never throw", () => {
  fc.assert(
    fc.property(fc.constantFrom(...accepted(YES)), fc.string(), fc.jsonValue(), (said, key, value) => {
      const { input } = said.call as SpokenCall;
      fc.pre(!Object.hasOwn(input, key));
      expect(accepted([{ ...said, call: { ...said.call, input: { ...input, [key]: value } } }])).toEqual([]);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test("an argument that the schema does not declare accounts for nothing", () => {
  const order = call("bakery.flour", "order flour", { kg: 25, at: "noon" });
  expect(matches("order 25 kg of flour at noon", { ...order, schema: { properties: { kg: {} } } })).toBe(false);
  expect(matches("order 25 kg of flour at noon", { ...order, schema: { properties: { kg: {}, at: {} } } })).toBe(true);
});

test("a summary cannot turn a request to look, or one of two acts, into an outward call", () => {
  expect(matches("show the orders", call("shop.pay", "show the orders"))).toBe(false);
  expect(matches("archive the notes", call("notes.tidy", "archive the notes or delete them"))).toBe(false);
});

test("a tool with no summary is known by its name", () => {
  expect(matches("close issue 12", call("tracker.close-issue", undefined, { issueId: 12 }))).toBe(true);
  expect(matches("sync the calendar", call("calendar.sync", undefined))).toBe(true);
  expect(matches("sync", call("calendar.sync", undefined))).toBe(false);
});

test("lists, counts and a tool that cancels can be asked for", () => {
  const send = (to: string[]) => call("mail.send", "send the menu", { to });
  expect(matches("send the menu to juno, kit and Juniper Studio", send(["juno", "kit", "Juniper Studio"]))).toBe(true);
  expect(matches("send the menu to juno and kit", send(["juno"]))).toBe(false);
  expect(matches("order three cakes", call("bakery.cakes", "order cakes", { quantity: 3 }))).toBe(true);
  expect(matches("cancel order 12", call("shop.cancel", "cancel an order", { id: 12 }))).toBe(true);
});
