import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { interleaved, rate } from "./measure.js";

test("the sides take turns at going first, and a warm-up does not count", async () => {
  let order = "";
  const side = (name: string, figures: number[]) => async () => {
    order += name;
    return figures.shift() ?? Number.NaN;
  };
  const medians = await interleaved({ rounds: 2 }, { a: side("a", [900, 1, 3]), b: side("b", [900, 20, 10]) });
  expect({ order, medians }).toEqual({ order: "abbaab", medians: { a: 2, b: 15 } });
});

test("a rate makes exactly its count of calls, 64 at a time", async () => {
  let [made, open, most] = [0, 0, 0];
  await rate(1000, async () => {
    made++;
    most = Math.max(most, ++open);
    await setImmediate();
    open--;
  })();
  expect({ made, most }).toEqual({ made: 1000, most: 64 });
});
