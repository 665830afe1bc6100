import { expect, test } from "vitest";
import { setUp } from "../../services.fixture.js";

test("counts are right at once, and go on after a restart", () => {
  const before = setUp({ onDisk: true });
  expect(before.usage.of("bakery")).toEqual({ calls: 0, lastUsed: null });
  for (let i = 0; i < 2; i++) {
    before.usage.count("bakery");
    before.usage.flush();
  }
  const { usage } = before.restart();
  before.clock.now += 5;
  usage.count("bakery");
  expect(usage.of("bakery")).toEqual({ calls: 3, lastUsed: before.clock.now });
});
