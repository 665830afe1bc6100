import { expect, test } from "vitest";
import { setUp } from "../services.fixture.js";

const TIPS = [
  { id: "card", text: "See today's orders under Now", surfaces: ["deck"] },
  { id: "orders", text: "Try vyre bakery orders", trigger: "first-use" },
];

test("each tip shows once, where it fits, even across a restart", () => {
  const before = setUp({ onDisk: true });
  expect(before.tips.take("bakery", TIPS, { surface: "cli", trigger: "idle" })).toBeUndefined();
  expect(before.tips.take("bakery", TIPS, { surface: "cli" })?.id).toBe("orders");
  const { tips } = before.restart();
  expect([tips.take("bakery", TIPS)?.id, tips.take("bakery", TIPS)?.id]).toEqual(["card", undefined]);
  expect(tips.take("kit", TIPS)?.id).toBe("card");
  tips.removeModule("bakery");
  expect(tips.take("bakery", TIPS)?.id).toBe("card");
});
