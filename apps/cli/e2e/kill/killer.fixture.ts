import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import type { Home } from "../home.fixture.js";
import type { Act, Journal } from "./journal.fixture.js";
import { commandOf, daemonOf, descendantsOf, isRunning, kill, type Process } from "./processes.fixture.js";
import { randomFor } from "./random.fixture.js";

/** `send` is when the supplier has a payment and has not answered. `recovery` is the start after a killed daemon. */
type Moment = Act | "send" | "recovery";
type Aim = { victim: "daemon" | "module"; moment: Moment };

const at = (victim: Aim["victim"], ...moments: Moment[]): Aim[] => moments.map((moment) => ({ victim, moment }));
const OFTEN = [...at("daemon", "sale", "hold", "approval", "ask", "send"), ...at("module", "sale", "approval", "send")];
/** These take a whole staging to come round. */
const SELDOM = [
  ...at("daemon", "install", "removal", "update", "backup", "recovery"),
  ...at("module", "stage", "update"),
];
const PATIENCE_MS = 20_000;

async function until(isSo: () => unknown): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; !(await isSo()) && Date.now() < end; ) await delay(5);
}

/** Kills this home's daemon, or a process under it: a module, its launcher, a trial run or the wall's self-test. */
export function createKiller(home: Home, journal: Journal, seed: number) {
  const random = randomFor(seed, "killer");
  const kills: Record<string, number> = {};
  /** What outlived the daemon or launcher that it ran under. */
  const orphans: string[] = [];
  let aims: Aim[] = [];

  async function strike(victim: Process, { victim: kind, moment }: Record<keyof Aim, string>): Promise<void> {
    const family = [victim, ...descendantsOf(victim)];
    if (!kill(victim)) return;
    kills[`${kind} at ${moment}`] = (kills[`${kind} at ${moment}`] ?? 0) + 1;
    await until(() => !family.some(isRunning));
    orphans.push(...family.filter(isRunning).map(commandOf));
    family.forEach(kill);
    if (kind === "daemon") return;
    // Until the daemon has heard, it may still hand a call to the dead.
    await until(async () => {
      const { modules } = await home.client.status();
      return !modules.some((module) => family.some(({ pid }) => pid === module.pid));
    });
  }

  async function killDaemon(): Promise<void> {
    const daemon = daemonOf(home.home);
    if (daemon) await journal.excuse(() => strike(daemon, { victim: "daemon", moment: "any time" }));
  }

  async function waitFor(moment: Moment): Promise<void> {
    if (moment === "recovery") {
      await killDaemon();
      await until(() => daemonOf(home.home));
      return delay(random.fraction() * 300);
    }
    // Work has to be flowing again, or every kill would land in the recovery from the last one.
    const { length } = journal.promised.sales;
    await until(() => journal.promised.sales.length > length);
    await once(journal.beginnings, moment, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {});
    // Somewhere within the time that this act last took, or just after its answer.
    if (moment !== "send") await delay(random.fraction() * 1.1 * Math.min(journal.tookMs[moment] ?? 300, 3000));
  }

  async function killOnce(): Promise<void> {
    if (aims.length === 0) aims = [...random.shuffled(OFTEN), ...random.shuffled([...OFTEN, ...SELDOM])];
    const aim = aims.pop() as Aim;
    const choice = random.fraction();
    await waitFor(aim.moment);
    const daemon = daemonOf(home.home);
    if (!daemon) return;
    const victims = aim.victim === "daemon" ? [daemon] : descendantsOf(daemon);
    const victim = victims[Math.floor(choice * victims.length)];
    if (victim) await journal.excuse(() => strike(victim, aim));
  }

  const count = (): number => Object.values(kills).reduce((sum, each) => sum + each, 0);
  return { kills, orphans, count, killOnce, killDaemon };
}
