import { setImmediate as later } from "node:timers/promises";
import type { WatcherPreset } from "@vyre/contract";
import { expect, test } from "vitest";
import { BIG_ORDER, coded, setUp } from "../services.fixture.js";

test("a watcher stays on across a restart, and raises a notice for a match until it is turned off", async () => {
  const before = setUp({ onDisk: true });
  before.watchers.on("bakery", BIG_ORDER);
  const { watchers, events, push } = before.restart();
  for (const payload of [{ big: true, id: 1 }, { big: "true" }, {}])
    events.emit("bakery", "bakery.order-added", payload);
  events.emit("bakery", "bakery.opened", { big: true });
  await later();
  expect([watchers.off("bakery", "big-order"), watchers.off("bakery", "big-order")]).toEqual([true, false]);
  events.emit("bakery", "bakery.order-added", { big: true });
  await later();
  expect(push.list()).toMatchObject([{ module: "bakery", kind: "watcher", title: "a big order comes in" }]);
});

test("a notice is stored with its event, so no crash can come between them", () => {
  const before = setUp({ onDisk: true });
  before.watchers.on("bakery", BIG_ORDER);
  before.events.emit("bakery", "bakery.order-added", { big: true });
  expect(before.restart().push.list()).toMatchObject([{ kind: "watcher" }]);
});

test("a watcher of everything does not feed on its own notices", async () => {
  const { watchers, events, push } = setUp();
  watchers.on("bakery", { ...BIG_ORDER, when: { event: "*" } });
  events.emit("kit", "kit.ticked");
  await later();
  expect(push.list()).toHaveLength(1);
});

test("an update changes or drops what is on, and turns nothing on", () => {
  const { watchers } = setUp();
  for (const id of ["big-order", "dropped"]) watchers.on("bakery", { ...BIG_ORDER, id });
  const changed = { ...BIG_ORDER, when: { event: "bakery.*", match: {} } };
  watchers.update("bakery", [changed, { ...BIG_ORDER, id: "added" }]);
  expect(watchers.list()).toEqual([{ module: "bakery", ...changed }]);
});

test("a malformed preset is refused", () => {
  const { watchers } = setUp();
  for (const preset of [null, { id: "a" }, { ...BIG_ORDER, when: { event: "bakery" } }]) {
    expect(() => watchers.on("bakery", preset as WatcherPreset)).toThrow(coded("bad_input"));
  }
});
