import { setImmediate as later } from "node:timers/promises";
import type { PushOffer } from "@vyre/contract";
import { expect, test, vi } from "vitest";
import { DAY_MS } from "../base/options.js";
import { coded, FLOUR, inMemory, setUp } from "../services.fixture.js";
import { ownSettings } from "../settings/own.js";
import { createPush, type PushService } from "./push.js";
import { isQuiet } from "./quiet-hours.js";

const at = (hour: number, minute = 0) => new Date(2026, 5, 10, hour, minute).getTime();
const states = (push: PushService) =>
  push
    .list()
    .map((notice) => notice.state)
    .reverse();

test("three a day go out over all modules, and the rest on the next day, oldest first", async () => {
  const delivered: string[] = [];
  const { push, clock } = setUp({ deliver: (notice) => void delivered.push(notice.module) });
  const answers = ["a", "b", "c", "d", "e"].map((module) => push.offer(module, FLOUR));
  expect(answers).toEqual(["sent", "sent", "sent", "deferred", "deferred"]);
  expect([await push.flush(), push.waiting()]).toEqual([0, 2]);
  clock.now += DAY_MS;
  expect([await push.flush(), push.waiting()]).toEqual([2, 0]);
  expect(delivered).toEqual(["a", "b", "c", "d", "e"]);
  expect([push.offer("a", FLOUR), push.offer("a", FLOUR)]).toEqual(["sent", "deferred"]);
});

test("a module is told, once, when its oldest notices are dropped", () => {
  const { push, logs } = setUp();
  const offer = (count) => Array.from({ length: count }, () => push.offer("bakery", FLOUR)) && logs.read("bakery");
  expect(offer(1000)).toEqual([]);
  expect(offer(2)).toMatchObject([{ level: "warn", message: expect.stringContaining("quota of 1000 notices") }]);
});

test("quiet hours defer, and a changed setting applies at once", async () => {
  const { push, clock, settings } = setUp();
  clock.now = at(23);
  expect([push.offer("bakery", FLOUR), await push.flush()]).toEqual(["deferred", 0]);
  settings.set(ownSettings()["push.quiet"], "off");
  settings.set(ownSettings()["push.budget"], 1);
  expect([await push.flush(), push.offer("bakery", FLOUR)]).toEqual([1, "deferred"]);
});

test("an empty policy has no budget and no quiet hours", () => {
  const { push, clock } = setUp({ pushPolicy: {} });
  clock.now = at(23);
  for (let i = 0; i < 10; i++) expect(push.offer("bakery", FLOUR)).toBe("sent");
});

test("quiet hours include their start, exclude their end, and may cross midnight", () => {
  const moments = [at(21, 59), at(22), at(0), at(6, 59), at(7)];
  expect(moments.map((moment) => isQuiet("22:00-07:00", moment))).toEqual([false, true, true, true, false]);
  expect(moments.map((moment) => isQuiet("7:00 - 22:00", moment))).toEqual([true, false, false, false, true]);
  expect(moments.every((moment) => isQuiet("00:00-24:00", moment))).toBe(true);
});

test("a failed delivery is tried again without using more budget, and once however many flush", async () => {
  const deliver = vi.fn(async () => {}).mockRejectedValueOnce(new Error("offline"));
  const { push, errors } = setUp({ deliver, pushPolicy: { budget: 1 } });
  push.offer("bakery", FLOUR);
  await later();
  expect([states(push), errors.length]).toEqual([["sending"], 1]);
  expect(await Promise.all([push.flush(), push.flush()])).toEqual([1, 0]);
  expect([states(push), deliver.mock.calls.length]).toEqual([["sent"], 2]);
});

test("a delivery that a crash cut short goes out after it, and the budget is remembered", async () => {
  const deliver = vi.fn(async () => {}).mockReturnValueOnce(new Promise(() => {}));
  const before = setUp({ onDisk: true, deliver, pushPolicy: { budget: 1 } });
  before.push.offer("bakery", FLOUR);
  const { push } = before.restart();
  expect([await push.flush(), push.offer("bakery", FLOUR)]).toEqual([1, "deferred"]);
});

test("after three days a notice stops waiting and stays listed", async () => {
  const { push, clock } = setUp({ pushPolicy: { budget: 0 } });
  push.offer("bakery", FLOUR);
  clock.now += 3 * DAY_MS + 1;
  await push.flush();
  expect(states(push)).toEqual(["missed"]);
});

test("a flood is bounded, and wins back no budget", () => {
  const push = createPush({ db: inMemory(), now: () => at(12), policy: () => ({ budget: 2 }), keep: { rows: 2 } });
  push.offer("kit", FLOUR);
  for (let i = 0; i < 20; i++) push.offer("bakery", FLOUR);
  expect(states(push)).toEqual(["sent", "deferred", "deferred"]);
});

test("only a well-formed notice with a web address is taken", () => {
  const { push, clock } = setUp();
  const urls = ["javascript:void(0)", "file:///notes", "/orders", "https://", "https://juniper.example/\nx", 1];
  for (const offer of [null, { kind: "stock" }, { ...FLOUR, body: {} }, ...urls.map((url) => ({ ...FLOUR, url }))]) {
    expect(() => push.offer("bakery", offer as PushOffer)).toThrow(coded("bad_input"));
  }
  expect(() => push.offer("bakery", { ...FLOUR, title: "x".repeat(501) })).toThrow(coded("limit"));
  const good = { ...FLOUR, url: "https://juniper.example/orders" };
  push.offer("bakery", { ...good, module: "kit" } as PushOffer);
  expect(push.list()).toEqual([{ ...good, id: 1, module: "bakery", at: clock.now, state: "sent" }]);
});
