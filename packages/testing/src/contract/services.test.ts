import { expect } from "vitest";
import { onBothLinks, type Step, use } from "./both-links.fixture.js";

onBothLinks(
  "a module knows itself, its contract and its neighbours",
  { modules: [{ name: "kit", state: "off" }] },
  async (h) => {
    expect(await use(h, ["name"], ["version"], ["api.version"], ["api.has", "undo"], ["api.has", "teleport"])).toEqual(
      ["puppet", "1.2.3", "1.1", true, false].map((sync) => ({ sync })),
    );
    expect(await use(h, ["modules.status"])).toMatchObject([
      {
        sync: [
          { name: "puppet", state: "running", use: { calls: 2 } },
          { name: "kit", state: "off" },
          { name: "notes", version: "2.1.0" },
        ],
      },
    ]);
    await use(h, ["log", "plain"], ["log.warn", "low", { kg: 2 }]);
    expect(h.logs).toStrictEqual([
      { level: "info", message: "plain" },
      { level: "warn", message: "low", extra: { kg: 2 } },
    ]);
  },
);

onBothLinks("events are synchronous, and a call resolves after its listeners", {}, async (h) => {
  const event = {
    id: 1,
    type: "puppet.moved",
    source: "puppet",
    at: expect.any(Number),
    project: "ovens",
    thread: null,
    payload: { id: 7 },
  };
  expect(
    await use(
      h,
      ["events.emit", "puppet.moved", { id: 7 }, { project: "ovens" }],
      ["events.latestId"],
      ["events.since", 0],
      ["events.emit", "gate.held"],
    ),
  ).toEqual([{ sync: event }, { sync: 1 }, { sync: [event] }, { threw: "denied" }]);
  expect(h.events).toEqual([event]);
  expect(h.logs).toEqual([{ level: "debug", message: "puppet.moved" }]);
});

onBothLinks("deliver waits for a chain of listeners, and one that throws harms nobody", {}, async (h) => {
  await h.deliver("notes.added", { id: 3 });
  expect(h.memory).toStrictEqual([{ kind: "note", text: "note 3", from: "module:puppet", untrusted: true }]);
  await h.deliver("mail.sent");
  expect(h.events.map(({ type }) => type)).toEqual(["notes.added", "mail.sent"]);
  expect(await h.call("puppet.heard")).toEqual({ data: ["memory.written"] });
  expect(await use(h, ["events.since", 0])).toMatchObject([
    { sync: [{ type: "notes.added" }, { type: "memory.written" }] },
  ]);
});

onBothLinks("settings are checked, scoped and followed", { settings: { "puppet.size": 50 } }, async (h) => {
  const get = (scope?: object): Step => ["settings.get", "puppet.size", scope];
  expect(await use(h, get(), ["settings.set", "puppet.size", 60])).toEqual([50, null]);
  expect(h.logs).toEqual([{ level: "info", message: "puppet.size", extra: [60, 60] }]);
  expect(
    await use(
      h,
      ["settings.set", "puppet.size", 9, { project: "ovens" }],
      get({ project: "ovens" }),
      get(),
      ["settings.set", "puppet.size", "big"],
      ["settings.set", "puppet.safe", false],
    ),
  ).toEqual([null, 9, 60, { threw: "bad_input" }, { threw: "denied" }]);
});

onBothLinks("memory keeps one row for a source_ref, and undo takes only a harmless inverse", {}, async (h) => {
  const note = { kind: "note", text: "Rye", source_ref: "order:1" };
  const entry = { tool: "puppet.do", input: {}, inverse: { tool: "puppet.meta", input: {} } };
  expect(
    await use(
      h,
      ["memory.write", note],
      ["memory.write", { ...note, text: "Wheat" }],
      ["memory.teach", "note", "Oats"],
      ["undo.record", entry],
      ["undo.record", { ...entry, inverse: { tool: "puppet.pay" } }],
    ),
  ).toEqual([{ data: { id: 1 } }, { data: { id: 1 } }, { data: { id: 2 } }, null, { threw: "bad_input" }]);
  expect(h.memory.map(({ text }) => text)).toEqual(["Wheat", "Oats"]);
  expect([h.calls[0], h.calls[3]]).toStrictEqual([
    { member: "memory.write", input: note },
    { member: "undo.record", ...entry },
  ]);
  expect(h.warnings).toContainEqual(expect.stringContaining("ctx.memory.teach is deprecated"));
});

onBothLinks("the store migrates forward only, under the module's prefix", {}, async (h) => {
  const first = "CREATE TABLE puppet_rows (text TEXT)";
  expect(
    await use(
      h,
      ["store.migrate", [first]],
      ["store.exec", "INSERT INTO puppet_rows VALUES (?)", ["rye"]],
      ["store.db.exec", "INSERT INTO puppet_rows VALUES ('oats')"],
      ["store.query", "SELECT * FROM puppet_rows"],
      ["store.migrate", [`${first} STRICT`]],
      ["store.migrate", [first, "CREATE TABLE rows (id)"]],
    ),
  ).toEqual([
    { sync: null },
    { changes: 1, lastInsertRowid: 1 },
    { sync: null },
    [{ text: "rye" }, { text: "oats" }],
    { threw: "migration_changed" },
    { threw: expect.any(String) },
  ]);
});
