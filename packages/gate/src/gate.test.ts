import type { Database } from "@vyre/contract";
import { migrate, openDatabase } from "@vyre/store";
import { expect, onTestFinished, test } from "vitest";
import { DAY, flourHold, ORDER, openGate, refusal, targetCall } from "./gate.fixture.js";
import { createGate, type GateChange } from "./index.js";
import { STEPS } from "./schema.js";

test("listeners hear ids only, after the commit, and one that throws harms nobody", () => {
  const { gate, db, clock } = openGate();
  const heard: (GateChange | "too early")[] = [];
  gate.onChange(() => {
    throw new Error("broken listener");
  });
  gate.onChange(() => Promise.reject(new Error("broken listener")));
  const off = gate.onChange((change) => heard.push(db.isTransaction ? "too early" : change));
  for (const kg of [1, 1, 2]) gate.holds.add(flourHold(kg));
  gate.holds.settle(gate.holds.claim("hold-1").id, "done", { data: null });
  refusal(() => gate.holds.reject("hold-1"));
  clock.time += 7 * DAY;
  gate.holds.list();
  off();
  gate.holds.add(flourHold(3));
  const expected = [
    [1, "held"],
    [2, "held"],
    [1, "approved"],
    [1, "settled"],
    [2, "expired"],
  ];
  expect(heard).toEqual(expected.map(([n, change]) => ({ subject: "hold", id: `hold-${n}`, change })));
});

test("every listener hears changes in order when one of them decides a hold", () => {
  const { gate } = openGate();
  const heard: string[] = [];
  gate.onChange(({ id, change }) => change === "held" && gate.holds.reject(id));
  gate.onChange(({ change }) => heard.push(change));
  gate.holds.add(flourHold());
  expect(heard).toEqual(["held", "rejected"]);
});

test("removing a module rejects its holds and proposals, and drops its asks and refusals", () => {
  const { gate } = openGate();
  gate.holds.add(flourHold());
  gate.holds.add(flourHold(1, { module: "mail", proposedBy: "bakery" }));
  gate.holds.add(flourHold(1, { module: "bakery-two" }));
  for (const tool of ["bakery.flour", "bakery-two.flour"]) gate.asks.add({ tool, standing: true });
  gate.refusals.add(targetCall(60));
  expect(gate.removeModule("bakery")).toEqual({ holds: ["hold-1", "hold-2"], asks: ["ask-1"] });
  expect(gate.holds.get("hold-1")).toMatchObject({ state: "rejected", reason: "the module bakery was removed" });
  expect(gate.refusals.list()).toEqual([]);
  expect(gate.holds.add(flourHold()).id).toBe("hold-4");
});

test("a write that fails changes nothing and tells nobody", () => {
  const { gate, db } = openGate();
  gate.refusals.add(targetCall(60));
  const heard: GateChange[] = [];
  gate.onChange((change) => heard.push(change));
  db.exec("CREATE TRIGGER full BEFORE INSERT ON gate_asks BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
  expect(() => gate.refusals.allow("refusal-1")).toThrow("disk is full");
  expect(gate.refusals.list()).toHaveLength(1);
  gate.holds.add(flourHold());
  expect(heard).toMatchObject([{ subject: "hold" }]);
});

test("tables from a newer version are refused", () => {
  const { db, reopen } = openGate();
  migrate(db, [...STEPS, "CREATE TABLE gate_future (id INTEGER)"], { owner: "gate" });
  expect(refusal(reopen).code).toBe("newer_format");
});

test("no statement reads through the decided holds", () => {
  const db = openDatabase(":memory:");
  onTestFinished(() => db.close());
  const statements: string[] = [];
  const prepare = db.prepare.bind(db);
  const watched = new Proxy<Database>(db, {
    get(target, key: keyof Database) {
      if (key === "prepare") return (sql: string) => statements.push(sql) && prepare(sql);
      return typeof target[key] === "function" ? target[key].bind(target) : target[key];
    },
  });
  const clock = { time: 0 };
  const { holds, removeModule } = createGate({ db: watched, now: () => clock.time });
  for (const kg of [1, 2, 3]) holds.add(flourHold(kg));
  holds.recordSent(holds.claim("hold-1").id, ORDER);
  holds.dismiss(holds.settle("hold-1", "unknown", { data: null }).id);
  holds.reject("hold-2");
  clock.time += 7 * DAY;
  holds.list();
  holds.list({ state: "all" });
  holds.unknown();
  removeModule("bakery");

  const plans = statements
    .filter((sql) => /^(SELECT|UPDATE).*gate_holds/s.test(sql))
    .flatMap((sql) => prepare(`EXPLAIN QUERY PLAN ${sql}`).all<{ detail: string }>());
  expect(plans.length).toBeGreaterThan(12);
  expect(plans.filter(({ detail }) => !detail.startsWith("SEARCH"))).toEqual([]);
});
