import { readdirSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { TRUST } from "../../src/cli.fixture.js";
import { openHome } from "../home.fixture.js";
import { openStandIn } from "../stand-in.fixture.js";
import { type Found, find } from "./findings.fixture.js";
import { violations } from "./invariants.fixture.js";
import { createJournal, type Promised } from "./journal.fixture.js";
import { createKiller } from "./killer.fixture.js";
import { courier, ear, guest, NOTE_RULE, SUPPLIER, till, versionOf } from "./modules.fixture.js";
import { stillUsing } from "./processes.fixture.js";
import { createWorkload } from "./workload.fixture.js";

const KILLS = Number(process.env.VYRE_KILLS ?? 10);
const SEED = Number(process.env.VYRE_SEED ?? 1);
const KILLS_BETWEEN_CHECKS = 20;

// It follows processes through /proc.
describe.runIf(process.platform === "linux")(`${KILLS} kills with seed ${SEED}`, () => {
  const journal = createJournal();
  const { promised } = journal;
  let found: Found;

  test("break no promise", { timeout: 120_000 + KILLS * 20_000 }, async ({ onTestFinished }) => {
    const home = openHome();
    const supplier = await openStandIn(() => {
      journal.beginnings.emit("send");
      return delay(20, { status: 201, body: { id: "in_1" } });
    });
    onTestFinished(supplier.close);
    onTestFinished(home.close);
    home.write({ ...till(0), ...ear(), ...guest(), ...courier() });
    for (const name of ["till", "ear"]) await home.install(name);
    promised.tillVersions = [versionOf(0)];
    await home.request("vault.set", {
      module: "till",
      id: "supplier",
      secret: "flour-key-0123456789",
      hosts: [SUPPLIER],
    });
    await home.request("hosts.map", { host: SUPPLIER, origin: supplier.origin });
    await home.request("asks.add", { tool: "till.bill", standing: true, free: ["id"], perDay: 1e9 });
    await home.request("asks.add", { tool: "till", request: NOTE_RULE });
    const server = { name: "courier", source: "courier", hosts: [SUPPLIER], keys: ["SUPPLIER_KEY"] };
    const { id } = await home.request("server.stage", { ...server, cwd: home.root, trusted: TRUST.length > 0 });
    await home.request("module.add", { id });
    await home.request("vault.set", { module: "courier", id: "SUPPLIER_KEY", secret: "courier-key-0123456789" });
    await home.request("asks.add", { tool: "courier", request: NOTE_RULE });
    const { wall } = await home.request("status", {});

    const agent = await home.agent();
    const during = createWorkload(home, agent, journal, SEED);
    const killer = createKiller(home, journal, SEED);
    while (killer.count() < KILLS) {
      const goal = Math.min(KILLS, killer.count() + KILLS_BETWEEN_CHECKS);
      await during(async () => {
        while (killer.count() < goal) await killer.killOnce();
      });
      found = await find(home, supplier.received, killer.orphans);
      expect(violations(promised, found)).toEqual([]);
      if (process.env.VYRE_KILLS) console.log(`${killer.count()} kills, and no promise is broken`);
    }

    // One more, with nobody there to restart it but the next command.
    await agent.close();
    await killer.killDaemon();
    await expect.poll(() => stillUsing(home.root, home.home), { timeout: 20_000 }).toEqual([]);
    await home.must("call till.books");
    found = await find(home, supplier.received, killer.orphans);
    expect(violations(promised, found)).toEqual([]);
    await home.must("down");
    await expect.poll(() => stillUsing(home.root, home.home), { timeout: 20_000 }).toEqual([]);
    expect(readdirSync(home.home)).not.toContain("scratch");

    const unknown = found.holds.filter(({ outcome }) => outcome === "unknown").length;
    const figures = { wall, kills: killer.kills, acts: journal.tally, sent: found.sent.length, unknown };
    if (process.env.VYRE_KILLS) console.log(figures);
  });

  const paidHold = ({ holds }: Found) => Object(holds.find(({ outcome }) => outcome === "done"));

  test.each<[string, (found: Found, promised: Promised) => unknown]>([
    ["hold-1 is gone", (found) => found.holds.splice(0)],
    ["is held", (found) => found.holds.map((hold) => Object.assign(hold, { state: "held" }))],
    ["is not in the module's database", ({ books }) => books.sales.splice(0)],
    ["is not in the event log", ({ events }) => events.splice(0)],
    ["is not in memory", ({ remembered }) => remembered.splice(0)],
    ["is not in the listener", ({ heard }) => heard.splice(0)],
    ["never reached the supplier", ({ sent }) => sent.splice(0)],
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
