import { setImmediate as later } from "node:timers/promises";
import { expect, test } from "vitest";
import { BIG_ORDER, coded, FLOUR, inMemory, setUp, TARGET } from "./services.fixture.js";
import { createServices, type Services } from "./services.js";

function use(services: Services, module: string): void {
  services.events.cursors.follow(module, ["*"]);
  services.settings.set({ ...TARGET, key: `${module}.target` }, 60);
  services.memory.write(module, { kind: "note", text: "Juniper Studio likes rye" });
  services.spend.record(module, { usd: 0.25, purpose: "digest" });
  services.push.offer(module, FLOUR);
  services.undo.record(module, { tool: `${module}.add`, inverse: { tool: `${module}.remove` } });
  services.watchers.on(module, BIG_ORDER);
  services.tips.take(module, [{ id: "first", text: "try it" }]);
  services.audit.record({ action: "call", caller: "cli", module });
  services.usage.count(module);
  services.logs.write(module, "info", "ready");
}

const traces = (services: Services, module: string) => ({
  cursor: services.events.cursors.list().filter((cursor) => cursor.subscriber === module).length,
  watchers: services.watchers.list(module).length,
  undo: services.undo.list({ module }).length,
  notices: services.push.list({ module }).map((notice) => notice.state),
  target: services.settings.get({ ...TARGET, key: `${module}.target` }),
  memory: services.memory.search("rye", { module }).length,
  calls: services.usage.of(module).calls,
  logs: services.logs.read(module).length,
  audit: services.audit.list({ module }).length,
  spent: services.spend.check(module, 1).spentUsd,
});

const ALL = {
  cursor: 1,
  watchers: 1,
  undo: 1,
  notices: ["deferred"],
  target: 60,
  memory: 1,
  calls: 1,
  logs: 1,
  audit: 1,
  spent: 0.25,
};

test("everything is still there after a close and a restart", () => {
  const services = setUp({ onDisk: true, pushPolicy: { budget: 0 } });
  use(services, "bakery");
  services.close();
  expect(traces(services.restart(), "bakery")).toEqual(ALL);
  expect(services.errors).toEqual([]);
});

test("removing a module drops what could act, then with data the rest, but never spend, audit or a neighbour", () => {
  const services = setUp({ pushPolicy: { budget: 0 } });
  use(services, "bakery");
  use(services, "bakery-two");
  services.removeModule("bakery");
  const inert = { ...ALL, cursor: 0, watchers: 0, undo: 0, notices: ["missed"] };
  expect(traces(services, "bakery")).toEqual(inert);

  services.logs.write("bakery", "info", "still buffered");
  services.removeModule("bakery", { data: true });
  expect(traces(services, "bakery")).toEqual({ ...inert, notices: [], target: 40, memory: 0, calls: 0, logs: 0 });
  expect(traces(services, "bakery-two")).toEqual(ALL);
});

test("built-in events carry ids, and nobody's words or values", async () => {
  const services = createServices({ state: inMemory(), activity: inMemory() });
  use(services, "bakery");
  await later();
  expect(services.events.since(0).map(({ type, payload }) => [type, payload])).toEqual([
    ["settings.changed", { key: "bakery.target", level: "account", project: null }],
    ["memory.written", { id: 1, kind: "note", from: "module:bakery", project: null, source_ref: null }],
    ["push.offered", { id: 1, module: "bakery", kind: "stock" }],
  ]);
  services.close();
});

test("no timer keeps the process alive", () => {
  const services = setUp();
  const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
  const before = timers();
  use(services, "bakery");
  expect(timers()).toBe(before);
});

test("tables from a newer Vyre are refused", () => {
  const { db } = setUp();
  db.exec("INSERT INTO _vyre_migrations VALUES ('services.events', 99, 1, 'SELECT 1')");
  expect(() => createServices({ state: db, activity: db })).toThrow(coded("newer_format"));
});
