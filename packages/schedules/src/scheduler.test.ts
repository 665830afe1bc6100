import type { Answer, ScheduleEntry } from "@vyre/contract";
import { openDatabase } from "@vyre/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { createScheduler } from "./index.js";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** A scheduler on a faked clock. `ran` has the UTC time of each call, from the day on. */
function bakery(from: string, cron: string, timezone = "UTC", takesMs = 0) {
  vi.useFakeTimers({ now: new Date(from) });
  const db = openDatabase(":memory:");
  const ran: string[] = [];
  const world = { schedules: [{ tool: "bakery.report", cron, timezone }] as ScheduleEntry[], changed: () => {} };
  const call = vi.fn((): Promise<Answer> => {
    ran.push(new Date().toISOString().slice(8, 16));
    return new Promise((resolve) => setTimeout(resolve, takesMs, { data: null }));
  });
  function onToolsChanged(listener: () => void) {
    world.changed = listener;
    return () => {};
  }
  const open = () => createScheduler({ db, host: { call, onToolsChanged }, schedules: () => world.schedules });
  let scheduler = open();
  onTestFinished(() => {
    scheduler.close();
    db.close();
    vi.useRealTimers();
  });
  function downFor(ms: number): void {
    scheduler.close();
    vi.setSystemTime(Date.now() + ms);
    scheduler = open();
  }
  return { ran, call, world, downFor, pass: (ms: number) => vi.advanceTimersByTimeAsync(ms) };
}

test("a schedule calls its tool at its local time, as the caller schedule, and not when it is first seen", async () => {
  const { ran, call, pass } = bakery("2026-03-06T00:00:30Z", "0 7 * * MON-FRI", "Asia/Kolkata");
  await pass(4 * DAY);
  expect(ran).toEqual(["06T01:30", "09T01:30"]);
  expect(call).toHaveBeenLastCalledWith("bakery.report", {}, { who: "schedule", name: "schedule" });
});

test.each([
  ["skips", "2026-03-28T00:00Z", ["28T01:30", "29T01:00", "30T00:30"]],
  ["repeats", "2026-10-24T00:00Z", ["24T00:30", "25T00:30", "26T01:30"]],
])("a daily time that the clock change %s still runs once that day", async (_, from, times) => {
  const { ran, pass } = bakery(from, "30 2 * * *", "Europe/Berlin");
  await pass(3 * DAY);
  expect(ran).toEqual(times);
});

test("after downtime it runs once, and a restart alone runs nothing", async () => {
  const { ran, pass, downFor } = bakery("2026-03-02T06:10Z", "0 * * * *");
  downFor(MINUTE);
  downFor(3 * DAY);
  await pass(0);
  downFor(0);
  await pass(HOUR);
  expect(ran).toEqual(["05T06:11", "05T07:00"]);
});

test("a clock that jumps ahead runs it once, one set back repeats nothing, and one that was far ahead does not stop it", async () => {
  const { ran, pass } = bakery("2026-03-02T06:10Z", "0 7 * * *");
  for (const to of ["2026-03-20T09:00Z", "2026-03-20T06:30Z", "2026-03-03T06:30Z"]) {
    vi.setSystemTime(new Date(to));
    await pass(HOUR);
  }
  expect(ran).toEqual(["20T09:01", "03T07:00"]);
});

test("a tool never overlaps itself, even under two schedules", async () => {
  const { ran, call, pass, world } = bakery("2026-03-02T06:00:30Z", "* * * * *", "UTC", 2.5 * MINUTE);
  world.schedules.push({ tool: "bakery.report", cron: "2 6 * * *", timezone: "UTC", input: { whole: true } });
  world.changed();
  await pass(6 * MINUTE);
  expect(ran).toEqual(["02T06:01", "02T06:03", "02T06:06"]);
  expect(call).toHaveBeenNthCalledWith(2, "bakery.report", { whole: true }, expect.anything());
});

test("a schedule that is taken away stops, and owes nothing when it is back", async () => {
  const { ran, pass, world } = bakery("2026-03-02T06:10Z", "0 * * * *");
  const taken = world.schedules.splice(0);
  await pass(2 * HOUR);
  world.schedules = taken;
  world.changed();
  await pass(HOUR);
  expect(ran).toEqual(["02T09:00"]);
});
