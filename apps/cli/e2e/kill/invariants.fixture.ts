import { type Found, stepOf } from "./findings.fixture.js";
import type { Promised } from "./journal.fixture.js";
import { SALE_ROWS, STEP_ROWS, versionOf } from "./modules.fixture.js";

type Invariant = (promised: Promised, found: Found) => Iterable<string>;

const missing = (wanted: number[], from: number[]): number[] => {
  const present = new Set(from);
  return wanted.filter((id) => !present.has(id));
};

/** The payment that a hold is for: a tool's input, or the body of a held request. */
const paymentOf = ({ content }: Found["holds"][number]): number => Object(Object(content).body ?? content).id;

/** Where each sale must be. */
const placesIn = (found: Found) => ({
  "the module's database": found.books.sales.map(({ id }) => id),
  "the event log": found.events,
  memory: found.remembered,
  "the listener": found.heard,
});

const INVARIANTS: Record<string, Invariant> = {
  *"nothing acknowledged is lost"(promised, found) {
    const holds = new Map(found.holds.map((hold) => [hold.id, hold]));
    for (const { hold: id, id: payment, tried, decided } of promised.holds) {
      const hold = holds.get(id);
      if (!hold || paymentOf(hold) !== payment) yield `${id} is gone`;
      else if (!(decided ? [decided] : ["held", tried]).includes(hold.state)) yield `${id} is ${hold.state}`;
    }
    for (const [place, ids] of Object.entries(placesIn(found)))
      for (const id of missing(promised.sales, ids)) yield `sale ${id} is not in ${place}`;
    for (const id of missing(promised.paid, found.sent)) yield `payment ${id} never reached the supplier`;
    if (!promised.tillVersions.includes(found.books.version)) yield `till is ${found.books.version}`;
    if (!promised.guestInstalled.includes(found.installed.includes("guest"))) yield "guest's last change is undone";
  },

  *"nothing is sent twice, or without clearance"(promised, found) {
    const sent = new Set<number>();
    for (const id of found.sent) {
      if (sent.has(id)) yield `payment ${id} was sent twice`;
      sent.add(id);
    }
    for (const id of missing(found.sent.map(Math.floor), promised.cleared)) yield `payment ${id} was never cleared`;
    const recorded = ({ sent = [] }: Found["holds"][number]): number[] =>
      sent.map(({ content }) => stepOf(Object(content).url, Object(content).body.id));
    for (const id of missing(found.sent, found.holds.flatMap(recorded))) yield `payment ${id} is on no record`;
    for (const hold of found.holds) {
      const arrived = recorded(hold).filter((id) => sent.has(id)).length;
      const steps = hold.via === "till.bill" ? 2 : 1;
      const isTrue = {
        running: false,
        done: arrived === steps,
        failed: arrived === 0,
        unknown: recorded(hold).length > 0,
      };
      if (hold.outcome && !isTrue[hold.outcome]) yield `${hold.id} wrongly says ${hold.outcome}`;
    }
  },

  *"no transaction is half applied"(_, { books: { sales, steps, totals, version, integrity } }) {
    for (const { id, rows, step } of sales) {
      if (rows !== SALE_ROWS) yield `sale ${id} has ${rows} rows`;
      if (step !== totals.steps) yield `sale ${id} is at step ${step} of ${totals.steps}`;
    }
    if (totals.sales !== sales.length) yield `${sales.length} sales are counted as ${totals.sales}`;
    if (steps.length !== totals.steps || steps.some((rows) => rows !== STEP_ROWS)) yield `the steps left ${steps}`;
    if (version !== versionOf(totals.steps)) yield `till ${version} runs on the data of step ${totals.steps}`;
    if (integrity !== "ok") yield integrity;
  },

  *"a backup is whole"(promised, { backup }) {
    if (!backup || !promised.backup) return;
    for (const [place, ids] of Object.entries(placesIn(backup)))
      for (const id of missing(promised.backup.sales, ids)) yield `the backup has no sale ${id} in ${place}`;
    for (const id of missing(backup.events, backup.heard)) yield `the backup's listener never hears of sale ${id}`;
    yield* INVARIANTS["no transaction is half applied"]?.(promised, backup) ?? [];
    yield* backup.ailments;
  },

  /** A kill may cost a run, since each is marked before it starts. It may never repeat one. */
  *"a schedule runs, and never twice for one time"({ openedAt }, { ticks, at }) {
    const due = Math.floor(at / 60_000) - Math.floor(openedAt / 60_000);
    if (ticks > due || (due >= 6 && ticks === 0)) yield `the schedule ran ${ticks} times in ${due} minutes`;
  },

  "no process is left behind": (_, { leftBehind }) => leftBehind,
  "the next command works": ({ unexplained }, { ailments }) => [...unexplained, ...ailments],
};

/** One line for each broken promise. */
export const violations = (promised: Promised, found: Found): string[] =>
  Object.entries(INVARIANTS).flatMap(([name, check]) =>
    [...new Set(check(promised, found))].map((line) => `${name}: ${line}`),
  );
