import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "vitest";
import { type Found, find } from "./findings.fixture.js";
import { violations } from "./invariants.fixture.js";
import { createJournal } from "./journal.fixture.js";
import { daemonOf, descendantsOf, type Process } from "./processes.fixture.js";
import { openShop } from "./shop.fixture.js";
import { nearQuotas, replaceTill } from "./steady.fixture.js";
import { createWorkload } from "./workload.fixture.js";

const MINUTES = Number(process.env.VYRE_SOAK ?? 0);
const PARTS = 6;
const SAMPLES_IN_A_PART = 10;
const PAUSE_MS = 500;
/** The rows that each log has room for. It is more than one part's sales need, and less than two parts'. */
const ROOM = MINUTES * 200;

/** The most that each may rise to, from a part by which it is warm or full, to the last. A leak raises the floor. */
const ALLOWED = {
  memoryMb: { from: 2, most: (before: number) => before * 1.15 },
  descriptors: { from: 2, most: (before: number) => before + 10 },
  processes: { from: 2, most: (before: number) => before + 4 },
  databasesMb: { from: 3, most: (before: number) => before * 1.1 },
  otherFilesMb: { from: 2, most: (before: number) => before + 8 },
};

function measure(daemon: Process, home: string) {
  const bytes = { databases: 0, other: 0 };
  for (const name of readdirSync(home, { recursive: true, encoding: "utf8" })) {
    const kind = /^(state|activity)\.db$/.test(name) ? "databases" : "other";
    bytes[kind] += statSync(join(home, name), { throwIfNoEntry: false })?.size ?? 0;
  }
  const [, residentKb] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${daemon.pid}/status`, "latin1")) ?? [];
  return {
    memoryMb: Math.round(Number(residentKb) / 1024),
    descriptors: readdirSync(`/proc/${daemon.pid}/fd`).length,
    processes: descendantsOf(daemon).length,
    databasesMb: Number((bytes.databases / 2 ** 20).toFixed(1)),
    otherFilesMb: Number((bytes.other / 2 ** 20).toFixed(1)),
  };
}

test.runIf(MINUTES !== 0)(
  `${MINUTES} minutes of mixed load leave memory, descriptors and disk flat`,
  { timeout: ((MINUTES || 0) + 15) * 60_000 },
  async () => {
    if (!(MINUTES > 0)) throw new Error("give a number of minutes, as in: npm run test:soak -- 60");
    const journal = createJournal();
    const { home, supplier } = await openShop(journal);
    await nearQuotas(home, ROOM);
    const agent = await home.agent();
    await agent.listTools();
    const daemon = daemonOf(home.home) ?? expect.unreachable();
    const floors: Record<string, number>[] = [];

    const during = createWorkload(home, agent, journal, 1, PAUSE_MS);
    let found: Found | undefined;

    while (floors.length < PARTS) {
      const floor: Record<string, number> = {};
      await during(async () => {
        for (let taken = 0; taken < SAMPLES_IN_A_PART; ) {
          await delay((MINUTES * 60_000) / PARTS / SAMPLES_IN_A_PART);
          try {
            for (const [name, value] of Object.entries(measure(daemon, home.home)))
              floor[name] = Math.min(floor[name] ?? value, value);
            taken++;
          } catch (error) {
            // A scratch folder went while it was being listed.
            if (!String(error).includes(home.home)) throw error;
          }
        }
      });
      console.log(`minute ${Math.round((floors.push(floor) * MINUTES) / PARTS)}`, floor);
      found = await find(home, supplier.received, [], found);
      expect(violations(journal.promised, found).slice(0, 50)).toEqual([]);
      await replaceTill(home, journal);
    }
    await agent.close();
    console.log(journal.tally);

    for (const [name, { from, most }] of Object.entries(ALLOWED))
      expect.soft(floors[PARTS - 1][name], name).toBeLessThanOrEqual(most(floors[from - 1][name]));
  },
);
