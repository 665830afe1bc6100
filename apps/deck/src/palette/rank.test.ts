import { expect, test } from "vitest";
import { type Command, rank } from "./rank.js";

const commands: Command[] = [
  { label: "bakery.orders", source: "Tool", run() {} },
  { label: "/today", hint: "the day's orders", source: "bakery", run() {} },
  { label: "/orders", source: "bakery", suggested: true, run() {} },
];
const labels = (typed: string) => rank(commands, typed).map(({ label }) => label);

test("with nothing typed, only suggestions are listed", () => {
  expect(labels(" ")).toEqual(["/orders"]);
});

test("a label's start beats its middle, which beats a hint", () => {
  expect(labels("ORD")).toEqual(["/orders", "bakery.orders", "/today"]);
});

test("every word must match, and a slash finds the modules' commands", () => {
  expect(labels("bakery day")).toEqual(["/today"]);
  expect(labels("/")).toEqual(["/today", "/orders"]);
});
