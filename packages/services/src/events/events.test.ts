import { setImmediate as later } from "node:timers/promises";
import { coversEvent, type Database } from "@vyre/contract";
import { transaction } from "@vyre/store";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { coded, inMemory, setUp } from "../services.fixture.js";
import { createEvents, type EventsService } from "./events.js";

const ids = (events: { id: number }[]) => events.map((event) => event.id);
const stored = (db: Database) => Number(db.prepare("SELECT count(*) AS n FROM events").get()?.n);

function flood(events: EventsService, count: number, payload = {}): void {
  for (let i = 0; i < count; i++) events.emit("kit", "kit.ticked", payload);
}

test("a chain is cut by its size only once a type has led back to itself", () => {
  const { events } = setUp();
  const after = (cause: number, type: string) => events.becauseOf(cause, () => events.emit("kit", type).id);
  const many = (cause: number, type: string) => Array.from({ length: 10_001 }, () => after(cause, type));
  const opened = events.emit("kit", "kit.opened").id;
  const stream = many(opened, "kit.ticked");
  const short = after(stream[0], "kit.ticked");
  const long = many(stream[1], "kit.ticked");
  expect([stream[10_000], short, long[0]].map(events.whyCut)).toEqual([
    undefined,
    undefined,
    `the loop that began with event ${stream[1]} is past the limit of 10000 events`,
  ]);
});

test("an event comes back whole, as it was answered", () => {
  const { events, clock } = setUp();
  expect(events.latestId()).toBe(0);
  const payload = { text: "a\0b\ud800" };
  const event = events.emit("bakery", "bakery.order-added", payload, { project: "shop" });
  expect(event).toEqual({
    id: 1,
    type: "bakery.order-added",
    source: "bakery",
    at: clock.now,
    project: "shop",
    thread: null,
    payload,
  });
  expect(events.since(0)).toEqual([event]);
});

test("a payload of 64 KB is the most, and a refused event leaves nothing", () => {
  const { events } = setUp();
  events.emit("kit", "kit.said", { t: "x".repeat(65_536 - 8) });
  expect(() => events.emit("kit", "kit.said", { t: "x".repeat(65_536 - 7) })).toThrow(coded("limit"));
  for (const type of ["kit", "kit.*", "kit.a\0", 7]) {
    expect(() => events.emit("kit", type as string)).toThrow(coded("bad_input"));
  }
  expect(() => events.emit("kit", "kit.said", [1])).toThrow(coded("bad_input"));
  expect(() => events.emit("kit", "kit.said", {}, { project: {} as string })).toThrow(coded("bad_input"));
  expect(() => events.since(Number.NaN)).toThrow(coded("bad_input"));
  expect(() => events.since(0, { limit: -1 })).toThrow(coded("bad_input"));
  expect(events.latestId()).toBe(1);
});

test("since agrees with filtering the whole log", () => {
  const { events } = setUp();
  const types = ["a.x", "a.y", "ab.x", "b.x"];
  const projects = [undefined, "p", "q"];
  const all = Array.from({ length: 60 }, (_, i) =>
    events.emit("kit", types[i % 4] as string, {}, { project: projects[i % 3] }),
  );
  const pattern = fc.constantFrom("*", "a.*", "b.*", "c.z", ...types);
  const filters = fc.record({
    patterns: fc.array(pattern, { maxLength: 3 }),
    type: fc.option(pattern, { nil: undefined }),
    project: fc.constantFrom(...projects),
    limit: fc.nat(30),
  });
  const agrees = fc.property(fc.nat(60), filters, (after, filter) => {
    const expected = all
      .filter(({ id, project }) => id > after && (!filter.project || project === filter.project))
      .filter(({ type }) => coversEvent(filter.type ?? "*", type) && filter.patterns.some((p) => coversEvent(p, type)));
    expect(events.since(after, filter)).toEqual(expected.slice(0, filter.limit));
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});

test("every kind of filter is a seek, never a scan or a sort", () => {
  const db = inMemory();
  const events = createEvents({ db });
  const prepare = vi.spyOn(db, "prepare");
  for (const project of [undefined, "p"]) events.since(0, { patterns: ["a.x", "b.*"], project });
  for (const project of [undefined, "p"]) events.since(0, { project });
  const plans = prepare.mock.calls.map(([sql]) => sql).flatMap((sql) => db.prepare(`EXPLAIN QUERY PLAN ${sql}`).all());
  expect(plans).toHaveLength(6);
  for (const { detail } of plans) expect(detail).toMatch(/^SEARCH .*rowid>\?\)$/);
});

test("a page of large events ends at 4 MB, and the next goes on from there", () => {
  const { events } = setUp();
  flood(events, 80, { t: "x".repeat(60_000) });
  const page = events.since(0);
  expect(JSON.stringify(page).length).toBeLessThan(4 * 2 ** 20);
  expect(events.since(page.length)).toHaveLength(80 - page.length);
});

test("listeners hear later and in order, whatever another listener does", async () => {
  const { events, errors } = setUp();
  const heard: unknown[] = [];
  events.subscribe((event) => {
    event.payload.n = "changed";
    throw new Error("thrown");
  });
  events.subscribe(() => Promise.reject(new Error("rejected")));
  events.subscribe((event) => heard.push(event.payload.n));
  const off = events.subscribe(() => heard.push("gone"));
  for (const n of [1, 2]) events.emit("kit", "kit.ticked", { n });
  off();
  expect(heard).toEqual([]);
  await later();
  expect(heard).toEqual([1, 2]);
  expect(errors).toHaveLength(4);
});

test("nobody hears an event that was rolled back", async () => {
  const { events, db } = setUp();
  const heard: string[] = [];
  events.subscribe((event) => heard.push(event.type));
  const abandoned = () => {
    events.emit("kit", "kit.abandoned");
    throw new Error("no");
  };
  expect(() => transaction(db, abandoned)).toThrow("no");
  transaction(db, () => events.emit("kit", "kit.kept"));
  await later();
  expect(heard).toEqual(["kit.kept"]);
});

test("a cursor is owed the same events after a crash, until they are acknowledged", () => {
  const { events, restart } = setUp({ onDisk: true });
  events.emit("kit", "kit.before");
  events.cursors.follow("juno", ["kit.*"]);
  events.cursors.follow("bakery", ["memory.written"]);
  flood(events, 3);
  events.cursors.ack("juno", 2);

  const { cursors } = restart().events;
  cursors.follow("juno", ["kit.*"]);
  expect(cursors.behind()).toEqual(["juno"]);
  expect(ids(cursors.pending("juno"))).toEqual([3, 4]);
  cursors.ack("juno", 99);
  cursors.ack("juno", 1);
  expect(cursors.behind()).toEqual([]);
  expect(cursors.list()).toContainEqual({ subscriber: "juno", patterns: ["kit.*"], id: 4 });
});

test("new patterns keep what was owed, and replay nothing older", () => {
  const { events } = setUp();
  events.cursors.follow("juno", ["bakery.*"]);
  flood(events, 2);
  events.emit("bakery", "bakery.opened");
  events.cursors.follow("juno", ["*"]);
  expect(ids(events.cursors.pending("juno"))).toEqual([3]);
});

test.each([{ rows: 100 }, { bytes: 200 }])(
  "a flood past %o costs only its own oldest events, and it is told",
  (keep) => {
    const [db, warn] = [inMemory(), vi.fn()];
    const events = createEvents({ db, keep, warn });
    events.emit("bakery", "bakery.opened");
    events.emit("memory", "memory.written", {}, {}, "bakery");
    events.cursors.follow("juno", ["bakery.*"]);
    flood(events, 2000);
    for (let i = 0; i < 2000; i++) events.emit("memory", "memory.written", {}, {}, "kit");
    expect(stored(db)).toBeLessThan(260);
    expect([ids(events.since(0, { limit: 2 })), events.latestId()]).toEqual([[1, 2], 4002]);
    expect(warn.mock.calls).toEqual([["kit", expect.stringContaining("oldest are dropped")]]);
  },
);

test("an event that is owed outlives the quota, and past twice that both ends are told", () => {
  const warn = vi.fn();
  const events = createEvents({ db: inMemory(), keep: { rows: 300 }, warn });
  events.cursors.follow("juno", ["kit.*"]);
  flood(events, 767);
  expect([ids(events.cursors.pending("juno", 1)), warn.mock.calls]).toEqual([[1], []]);
  flood(events, 1);
  expect(ids(events.cursors.pending("juno", 1))).toEqual([169]);
  for (const module of ["kit", "juno"])
    expect(warn).toHaveBeenCalledWith(module, expect.stringContaining("juno missed"));
});
