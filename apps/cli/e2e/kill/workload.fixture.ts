import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { Client as Agent } from "@modelcontextprotocol/client";
import type { Home } from "../home.fixture.js";
import type { Journal } from "./journal.fixture.js";
import { till } from "./modules.fixture.js";
import { type Random, randomFor } from "./random.fixture.js";

/** The people and agents who keep the home busy. Each repeats one errand, and notes what it was promised. */
export function createWorkload(
  home: Home,
  agent: Agent,
  { promised, attempt, era }: Journal,
  seed: number,
  pauseMs = 150,
) {
  let lastId = 0;
  let over = new AbortController();

  async function overMcp(name: string, id: number) {
    const { isError, content, structuredContent } = await agent.callTool({ name, arguments: { id } });
    if (isError) throw new Error(JSON.stringify(content));
    return Object(structuredContent);
  }

  async function sell(random: Random) {
    const id = ++lastId;
    const work = random.pick([() => overMcp("till_sell", id), () => home.call("till.sell", { id })]);
    if (await attempt("sale", work)) promised.sales.push(id);
  }

  /** An outward tool, or a write that the Gate holds and itself sends, a module's or a wrapped server's. */
  async function hold(random: Random) {
    const id = ++lastId;
    const answer = await attempt("hold", () =>
      home.callAsAgent(random.pick(["till.pay", "till.post", "courier.orders"]), { id }),
    );
    if (answer) promised.holds.push({ hold: answer.held ?? Object(answer.data).held, id });
  }

  /** A decision that was cut short is simply sent again, and two errands may pick one hold. */
  async function decide(random: Random) {
    const waiting = () => promised.holds.filter(({ decided }) => !decided);
    if (waiting().length < 3) await hold(random);
    // One always waits, for as long as the test lasts.
    const entry = waiting()[1];
    if (!entry) return;
    entry.tried ??= random.fraction() < 0.15 ? "rejected" : "approved";
    const isApproval = entry.tried === "approved";
    if (isApproval) promised.cleared.push(entry.id);
    const answer = await attempt("approval", async () => {
      const deciding = home.request(isApproval ? "gate.approve" : "gate.reject", { id: entry.hold });
      const answer = await deciding.catch((error: unknown) => ({ error }));
      return /already decided/.test(Object(answer).error?.message) ? "decided before" : answer;
    });
    if (answer) entry.decided = entry.tried;
    if (isApproval && typeof answer === "object") promised.paid.push(entry.id);
  }

  /** The agent repeats its call until it is answered. One ask must still mean one payment. */
  async function payAsked() {
    const id = ++lastId;
    promised.cleared.push(id);
    if (!(await attempt("ask", () => home.request("asks.add", { tool: "till.pay", input: { id } })))) return;
    for (let tries = 0; tries < 3; tries++) {
      const answer = await attempt("ask", () => overMcp("till_pay", id));
      if (!answer) continue;
      if (!answer.held) return void promised.paid.push(id);
      if (tries === 0) promised.unexplained.push(`the ask for payment ${id} was lost`);
      return void promised.holds.push({ hold: answer.held, id, tried: "rejected" });
    }
  }

  /** A standing ask or a rule would cover a repeat too. It is the record that must stop a second payment. */
  async function payCovered(random: Random) {
    const [id, tool] = [++lastId, random.pick(["till_bill", "till_note", "courier_notes"])];
    promised.cleared.push(id);
    for (let tries = 0; tries < 3; tries++) {
      const answer = await attempt("ask", () => overMcp(tool, id));
      if (answer?.held) return void promised.holds.push({ hold: answer.held, id, tried: "rejected" });
      if (answer) return void promised.paid.push(id, ...(tool === "till_bill" ? [id + 0.5] : []));
      // An act that was done, and whose answer alone was lost, may rightly be made again. So may one that still runs.
      const listed = await attempt("ask", () => home.request("gate.list", { all: true, limit: 100 }));
      const isOwn = ({ content }: { content: unknown }) => Object(Object(content).body ?? content).id === id;
      if (listed?.holds.filter(isOwn).some(({ outcome }) => outcome === "done" || outcome === "running") ?? true)
        return;
    }
  }

  async function update() {
    const since = era();
    home.write(till(++promised.tillSteps));
    const staged = await attempt("stage", () => home.stage("till", "till"));
    if (!staged) return void promised.tillSteps--;
    promised.tillVersions.push(staged.version);
    if (await attempt("update", () => home.request("module.update", { id: staged.id }), since))
      promised.tillVersions = [staged.version];
  }

  async function comeAndGo(random: Random) {
    const since = era();
    const listed = await attempt("stage", () => home.request("module.list", {}));
    if (!listed) return;
    const isInstalled = listed.modules.some(({ name }) => name === "guest");
    if (!promised.guestInstalled.includes(isInstalled)) promised.unexplained.push("an install or a removal was lost");
    if (isInstalled) {
      await attempt("sale", () => home.call("guest.greet"));
      promised.guestInstalled = [true, false];
      const data = random.pick([true, false]);
      if (await attempt("removal", () => home.request("module.remove", { name: "guest", data })))
        promised.guestInstalled = [false];
      return;
    }
    const staged = await attempt("stage", () => home.stage("guest"));
    if (!staged) return;
    promised.guestInstalled = [true, false];
    if (await attempt("install", () => home.request("module.add", { id: staged.id }), since))
      promised.guestInstalled = [true];
  }

  /** Every module stops for a backup, so the other errands get some time between two. */
  async function backUp(random: Random) {
    await delay(random.fraction() * 40 * pauseMs, undefined, { signal: over.signal }).catch(() => {});
    if (over.signal.aborted) return;
    const next = { file: join(home.root, `${++lastId}.vyre`), sales: [...promised.sales] };
    if (!(await attempt("backup", () => home.request("backup", { file: next.file })))) return;
    if (promised.backup) rmSync(promised.backup.file);
    promised.backup = next;
  }

  const errands = [sell, sell, decide, decide, payAsked, update, comeAndGo, payCovered, backUp].map(
    (errand, index) => ({
      errand,
      random: randomFor(seed, `errand ${index}`),
    }),
  );

  /** Runs every errand over and over, until `work` is done. */
  return async function during(work: () => Promise<void>): Promise<void> {
    over = new AbortController();
    const loops = errands.map(async ({ errand, random }) => {
      while (!over.signal.aborted) await errand(random).then(() => delay(random.fraction() * pauseMs));
    });
    await work().finally(() => {
      over.abort();
      return Promise.all(loops);
    });
  };
}
