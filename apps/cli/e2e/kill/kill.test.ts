import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { type Found, find, findInBackup } from "./findings.fixture.js";
import { violations } from "./invariants.fixture.js";
import { createJournal, type Promised } from "./journal.fixture.js";
import { createKiller } from "./killer.fixture.js";
import { stillUsing } from "./processes.fixture.js";
import { openShop } from "./shop.fixture.js";
import { createWorkload } from "./workload.fixture.js";

const KILLS = Number(process.env.VYRE_KILLS ?? 10);
const SEED = Number(process.env.VYRE_SEED ?? 1);
const KILLS_BETWEEN_CHECKS = 20;

// It follows processes through /proc.
describe.runIf(process.platform === "linux")(`${KILLS} kills with seed ${SEED}`, () => {
  const journal = createJournal();
  const { promised } = journal;
  let found: Found;

  test("break no promise", { timeout: 120_000 + KILLS * 20_000 }, async () => {
    const { home, supplier } = await openShop(journal);
    const { wall } = await home.request("status", {});

    const agent = await home.agent();
    const during = createWorkload(home, agent, journal, SEED);
    const killer = createKiller(home, journal, SEED);
    while (killer.count() < KILLS) {
      const goal = Math.min(KILLS, killer.count() + KILLS_BETWEEN_CHECKS);
      await during(async () => {
        while (killer.count() < goal) await killer.killOnce();
      });
      found = await find(home, supplier.received, killer.orphans, found);
      found.backup = promised.backup && (await findInBackup(promised.backup.file));
      expect(violations(promised, found)).toEqual([]);
      if (process.env.VYRE_KILLS) console.log(`${killer.count()} kills, and no promise is broken`);
    }

    // One more, with nobody there to restart it but the next command.
    await agent.close();
    await killer.killDaemon();
    await expect.poll(() => stillUsing(home.root, home.home), { timeout: 20_000 }).toEqual([]);
    await home.must("call till.books");
    found = { ...(await find(home, supplier.received, killer.orphans, found)), backup: found.backup };
    expect(violations(promised, found)).toEqual([]);
    await home.must("down");
    await expect.poll(() => stillUsing(home.root, home.home), { timeout: 20_000 }).toEqual([]);
    expect(readdirSync(home.home)).not.toContain("scratch");
    expect(readdirSync(home.home)).not.toContain("backup.tmp");

    const unknown = found.holds.filter(({ outcome }) => outcome === "unknown").length;
    const figures = {
      wall,
      kills: killer.kills,
      acts: journal.tally,
      sent: found.sent.length,
      unknown,
      ticks: found.ticks,
    };
    if (process.env.VYRE_KILLS) console.log(figures);
  });

  const paidHold = ({ holds }: Found) => Object(holds.find(({ outcome }) => outcome === "done"));

  /** Few kills may leave no backup whole, so the home itself stands in for one. */
  function backedUp(found: Found, promised: Promised, sales: number[]) {
    promised.backup = { file: "", sales };
    found.backup = structuredClone(found);
    return found.backup;
  }

  test.each<[string, (found: Found, promised: Promised) => unknown]>([
    ["hold-1 is gone", (found) => found.holds.splice(0)],
    ["is held", (found) => found.holds.map((hold) => Object.assign(hold, { state: "held" }))],
    ["is not in the module's database", ({ books }) => books.sales.splice(0)],
    ["is not in the event log", ({ events }) => events.splice(0)],
    ["is not in memory", ({ remembered }) => remembered.splice(0)],
    ["is not in the listener", ({ heard }) => heard.splice(0)],
    ["never reached the supplier", ({ sent }) => sent.splice(0)],
    ["the backup has no sale -1 in the event log", (found, promised) => backedUp(found, promised, [-1])],
    ["the backup's listener never hears", (found, promised) => backedUp(found, promised, []).heard.splice(0)],
    ["the schedule ran", (found) => Object.assign(found, { ticks: 1e6 })],
    ["till is", (_, promised) => promised.tillVersions.fill("9.0.0")],
    ["was sent twice", ({ sent }) => sent.push(...sent)],
    ["was never cleared", ({ sent }) => sent.push(-1)],
    ["is on no record", ({ holds }) => holds.map((hold) => Object.assign(hold, { sent: [] }))],
    ["wrongly says failed", (found) => Object.assign(paidHold(found), { outcome: "failed" })],
    ["wrongly says running", (found) => Object.assign(paidHold(found), { outcome: "running" })],
    ["has 39 rows", ({ books }) => Object(books.sales[0]).rows--],
    ["is at step", ({ books }) => Object(books.sales[0]).step--],
    ["are counted as", ({ books }) => books.totals.sales++],
    ["the steps left", ({ books }) => books.steps.push(1)],
    ["left behind: node", ({ leftBehind }) => leftBehind.push("node")],
    ["the next command works: no", (_, { unexplained }) => unexplained.push("no")],
  ])("and the checker can tell: %s", (line, spoil) => {
    const copy = structuredClone({ found, promised });
    spoil(copy.found, copy.promised);
    expect(violations(copy.promised, copy.found).join("\n")).toContain(line);
  });
});
