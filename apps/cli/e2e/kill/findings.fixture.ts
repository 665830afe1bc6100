import type { HoldView } from "@vyre/daemon/client";
import { GATE_LIMITS } from "@vyre/gate";
import { type Home, openHome } from "../home.fixture.js";
import type { Seen } from "../stand-in.fixture.js";
import type { Books } from "./modules.fixture.js";

/** What the home and the supplier hold, read once nothing is under way. */
export interface Found {
  books: Books;
  holds: Pick<HoldView, "id" | "state" | "outcome" | "content" | "via" | "sent">[];
  /** Each request that reached the supplier, as `stepOf` names it. */
  sent: number[];
  /** The sales in the event log, in memory, and in the listener's own table. */
  events: number[];
  remembered: number[];
  heard: number[];
  /** How often the schedule has run, by the time `at`. */
  ticks: number;
  at: number;
  /** What a new home holds once the last backup is restored into it. */
  backup?: Found;
  installed: string[];
  /** The checks of `vyre doctor` that fail. */
  ailments: string[];
  leftBehind: string[];
}

/** A payment's id, and for the second step of a bill, a half more. */
export const stepOf = (url: string, id: number): number => (url.endsWith("/send") ? id + 0.5 : id);

async function pages<Row>(next: (last: Row | undefined) => Promise<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for (let page = await next(undefined); page.length > 0; page = await next(rows.at(-1))) rows.push(...page);
  return rows;
}

/** Waits out a module that is backing off, and a listener that is catching up. */
async function dataOf<Data>(home: Home, tool: string, isWhole: (data: Data) => boolean = () => true): Promise<Data> {
  for (const end = Date.now() + 40_000; ; await new Promise((resolve) => setTimeout(resolve, 100))) {
    const { data, error } = await home.call(tool);
    const isLate = Date.now() > end;
    if (!error && (isLate || isWhole(data as Data))) return data as Data;
    if (error && (isLate || !/keeps stopping|within/.test(error.message))) throw new Error(`${tool}: ${error.message}`);
  }
}

/** A full Gate drops its oldest finished holds, so those are taken from the last look. Any other must still be there. */
function withDropped(kept: Found["holds"], earlier: Found["holds"] = []): Found["holds"] {
  if (kept.length < GATE_LIMITS.keptHolds) return kept;
  const ids = new Set(kept.map(({ id }) => id));
  const isFinished = ({ state, outcome }: Found["holds"][number]) =>
    state === "rejected" || outcome === "done" || outcome === "failed";
  return [...kept, ...earlier.filter((hold) => isFinished(hold) && !ids.has(hold.id))];
}

export async function find(home: Home, received: Seen[], leftBehind: string[], earlier?: Found): Promise<Found> {
  const { request } = home;
  const limit = 1000;
  const events = await pages<{ id: number; payload: Record<string, unknown> }>(
    async (last) => (await request("events", { after: last?.id ?? 0, type: "till.sold", limit })).events,
  );
  const memory = await pages<{ id: number; source_ref?: string | null }>(
    async (last) => (await request("memory.list", { before: last?.id, limit })).rows,
  );
  const last = events.at(-1);
  return {
    books: await dataOf<Books>(home, "till.books"),
    heard: await dataOf<number[]>(home, "ear.heard", (heard) => !last || heard.includes(Number(last.payload.id))),
    ticks: await dataOf<number>(home, "ear.ticks"),
    at: Date.now(),
    holds: withDropped(
      await pages<HoldView>(async (last) => (await request("gate.list", { all: true, before: last?.id, limit })).holds),
      earlier?.holds,
    ),
    sent: received.map(({ url, body }) => stepOf(url, JSON.parse(body).id)),
    events: events.map(({ payload }) => Number(payload.id)),
    remembered: memory.map((row) => Number(row.source_ref)),
    installed: (await request("module.list", {})).modules.map(({ name }) => name),
    ailments: await home.ailments(),
    leftBehind,
  };
}

export async function findInBackup(file: string): Promise<Found> {
  const other = openHome();
  try {
    await other.request("restore", { file });
    return await find(other, [], []);
  } finally {
    await other.close();
  }
}
