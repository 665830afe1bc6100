import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "vitest";
import { type Found, find } from "./findings.fixture.js";
import { violations } from "./invariants.fixture.js";
import { createJournal } from "./journal.fixture.js";
import { daemonOf, descendantsOf, type Process } from "./processes.fixture.js";
import { openShop } from "./shop.fixture.js";
import { createWorkload } from "./workload.fixture.js";

const MINUTES = Number(process.env.VYRE_SOAK ?? 0);
const PARTS = 6;
const SAMPLES_IN_A_PART = 10;
/** What the workload adds to for as long as it runs: the sales, and Vyre's records within their quotas. */
const HISTORY = /^(data|snapshots|(state|activity)\.db$)/;

/** The most that each may rise from the second part, once all is warm, to the last. A leak raises the floor. */
const ALLOWED = {
  memoryMb: (before: number) => before * 1.15,
  descriptors: (before: number) => before + 10,
  processes: (before: number) => before + 4,
  otherFilesMb: (before: number) => before + 8,
};

function measure(daemon: Process, home: string) {
  const bytes = { history: 0, other: 0 };
  for (const name of readdirSync(home, { recursive: true, encoding: "utf8" })) {
    bytes[HISTORY.test(name) ? "history" : "other"] += statSync(join(home, name), { throwIfNoEntry: false })?.size ?? 0;
  }
  const [, residentKb] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${daemon.pid}/status`, "latin1")) ?? [];
  return {
    memoryMb: Math.round(Number(residentKb) / 1024),
    descriptors: readdirSync(`/proc/${daemon.pid}/fd`).length,
    processes: descendantsOf(daemon).length,
    otherFilesMb: Math.round(bytes.other / 2 ** 20),
    historyMb: Math.round(bytes.history / 2 ** 20),
  };
}

test.runIf(MINUTES !== 0)(
  `${MINUTES} minutes of mixed load leave memory, descriptors and disk flat`,
  { timeout: ((MINUTES || 0) + 15) * 60_000 },
  async () => {
    if (!(MINUTES > 0)) throw new Error("give a number of minutes, as in: npm run test:soak -- 60");
    const journal = createJournal();
    const { home, supplier } = await openShop(journal);
    const agent = await home.agent();
    const daemon = daemonOf(home.home) ?? expect.unreachable();
    const floors: Record<string, number>[] = [];

    const during = createWorkload(home, agent, journal, 1, 1_000);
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
    }
    await agent.close();
    console.log(journal.tally);

    const [before, after] = [floors[1], floors.at(-1)];
    for (const [name, most] of Object.entries(ALLOWED))
      expect.soft(after[name], name).toBeLessThanOrEqual(most(before[name]));
  },
);
