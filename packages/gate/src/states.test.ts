import { openDatabase } from "@vyre/store";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, flourCall, flourHold, MINUTE, ORDER } from "./gate.fixture.js";
import { createGate, type Gate, type HoldState, type Outcome } from "./index.js";

interface Modelled {
  kg: number;
  caller: string;
  state: HoldState;
  at: number;
  outcome?: Outcome;
  declinedUntil?: number;
  sent?: boolean;
}

const SEEDED = { seed: 2026, numRuns: 60 };
const steps = <const Act extends string>(...acts: Act[]) =>
  fc.array(
    fc.record({
      act: fc.constantFrom(...acts),
      n: fc.nat(11),
      ms: fc.constantFrom(1, 5 * MINUTE, 10 * MINUTE, DAY / 2, 7 * DAY),
    }),
    { minLength: 20, maxLength: 50 },
  );

function withGate(work: (open: () => Gate, clock: { time: number }) => void): void {
  const db = openDatabase(":memory:");
  const clock = { time: 0 };
  try {
    work(() => createGate({ db, now: () => clock.time }), clock);
  } finally {
    db.close();
  }
}

/** What `work` answers, or the code that it throws. */
function answer(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    return (error as { code: string }).code;
  }
}

test("under any order of calls, decisions, waits and restarts, holds follow the model and send at most once", () => {
  const acts = steps(
    "add",
    "add",
    "add",
    "claim",
    "claim",
    "reject",
    "send",
    "send",
    "settle",
    "wait",
    "restart",
    "remove",
  );
  const follows = fc.property(acts, (script) =>
    withGate((open, clock) => {
      let gate = open();
      const model: Modelled[] = [];
      for (const { act, n, ms } of script) {
        const index = model.length - 1 - (n % 3);
        const [id, hold] = [`hold-${index + 1}`, model[index]];
        const waits = hold?.state === "held";
        if (act === "add") {
          const [kg, caller] = [n % 2, n < 8 ? "mcp:agent:kit" : "mcp:agent:juno"];
          const twin = model.findLast((each) => each.kg === kg && each.caller === caller);
          let expected = "declined";
          if (twin?.state === "held" || twin?.outcome === "running") expected = `hold-${model.indexOf(twin) + 1}`;
          else if (clock.time >= (twin?.declinedUntil ?? 0))
            expected = `hold-${model.push({ kg, caller, state: "held", at: clock.time })}`;
          expect(answer(() => gate.holds.add(flourHold(kg, { caller })).id)).toBe(expected);
        } else if (act === "claim") {
          expect(answer(() => gate.holds.claim(id).id)).toBe(waits ? id : "not_found");
          if (waits) Object.assign(hold, { state: "approved", outcome: "running" });
        } else if (act === "reject") {
          expect(answer(() => gate.holds.reject(id).id)).toBe(waits ? id : "not_found");
          if (waits) Object.assign(hold, { state: "rejected", declinedUntil: clock.time + 10 * MINUTE });
        } else if (act === "send") {
          const may = hold?.outcome === "running" && !hold.sent;
          expect(gate.holds.recordSent(id, ORDER)).toBe(may);
          if (may) hold.sent = true;
        } else if (act === "settle") {
          answer(() => gate.holds.settle(id, "done", { data: null }));
          if (hold?.outcome === "running") hold.outcome = "done";
        } else if (act === "wait") {
          clock.time += ms;
          for (const each of model)
            if (each.state === "held" && clock.time - each.at >= 7 * DAY) each.state = "expired";
        } else if (act === "restart") {
          gate = open();
          for (const each of model) if (each.outcome === "running") each.outcome = "unknown";
        } else {
          gate.removeModule("bakery");
          for (const each of model) if (each.state === "held") each.state = "rejected";
        }
        const stored = gate.holds.list({ state: "all" }).holds.reverse();
        const view = (each: { state: string; outcome?: string; sent?: unknown }) => [
          each.state,
          each.outcome,
          Boolean(each.sent),
        ];
        expect(stored.map(view)).toEqual(model.map(view));
      }
    }),
  );
  fc.assert(follows, SEEDED);
}, 60_000);

test("calls never pass more often than the person allowed, and spend agrees with covers", () => {
  const bounded = fc.property(steps("ask", "say", "hook", "call", "call", "call", "wait", "restart"), (script) =>
    withGate((open, clock) => {
      let gate = open();
      gate.asks.add({ tool: "bakery.flour", standing: true, max: { kg: 1 }, perDay: 2 });
      const granted = new Map<string, { kg: number; at: number }>();
      const days: number[] = [];
      for (const { act, n, ms } of script) {
        const kg = (n % 2) + 1;
        const grant = { kg, at: clock.time };
        if (act === "ask") granted.set(gate.asks.add({ tool: "bakery.flour", input: { kg } }).id, grant);
        if (act === "say") granted.set(gate.said(`order ${kg} kg of flour`).id, grant);
        if (act === "hook") gate.said(`order ${kg} kg of flour`, { hook: true });
        if (act === "wait") clock.time += ms;
        if (act === "restart") gate = open();
        if (act !== "call") continue;

        const today = Math.floor(clock.time / DAY);
        const live = [...granted.keys()].filter((id) => {
          const each = granted.get(id);
          return each?.kg === kg && clock.time - each.at < 15 * MINUTE;
        });
        const cover = gate.covers(flourCall({ kg }));
        expect(gate.spend(flourCall({ kg }))).toEqual(cover);
        if (live.length > 0) {
          expect(live).toContain(cover?.id);
          granted.delete(cover?.id ?? "");
        } else if (kg === 1 && days.filter((day) => day === today).length < 2) {
          expect(cover?.by).toBe("standing");
          days.push(today);
        } else expect(cover).toBeUndefined();
      }
    }),
  );
  fc.assert(bounded, SEEDED);
}, 60_000);
