import { EventEmitter } from "node:events";
import { toFailure } from "@vyre/contract";

export type Act = "sale" | "hold" | "approval" | "ask" | "stage" | "install" | "removal" | "update" | "backup";

/** What Vyre has acknowledged, and so must never lose. */
export interface Promised {
  sales: number[];
  /** `decided` is set once a decision was answered, and `tried` as soon as one was sent. */
  holds: { hold: string; id: number; tried?: "approved" | "rejected"; decided?: "approved" | "rejected" }[];
  /** The payments that the person has cleared, or may have. */
  cleared: number[];
  /** The payments that were answered as made. */
  paid: number[];
  /** What each could be now: one value after an answer, and more after a change that was cut short. */
  tillVersions: string[];
  guestInstalled: boolean[];
  /** How many migration steps the last staged version of the till has. */
  tillSteps: number;
  /** The last backup that was answered, and the sales that had been when it began. */
  backup?: { file: string; sales: number[] };
  /** A time before the schedule was installed. */
  openedAt: number;
  /** Requests that failed with no kill to explain it. */
  unexplained: string[];
}

/** A start has a deadline, which a very busy machine can miss. That is a limit at work, and so is backing off. */
const SLOW = /did not (return|load) within|keeps stopping/;
/** No kill explains these. */
const NEVER = /damaged|malformed|is locked|migration step|disk/;

export function createJournal() {
  const promised: Promised = {
    sales: [],
    holds: [],
    cleared: [],
    paid: [],
    tillVersions: [],
    guestInstalled: [false],
    tillSteps: 0,
    openedAt: Date.now(),
    unexplained: [],
  };
  const beginnings = new EventEmitter();
  const tookMs: Partial<Record<Act, number>> = {};
  const tally: Record<string, { answered: number; cut: number }> = {};
  /** Odd while a kill is landing. */
  let era = 0;

  /** Runs one act, and answers `undefined` when it failed. `since` is the era of an earlier act that it builds on. */
  async function attempt<T>(act: Act, work: () => Promise<T>, since = era): Promise<T | undefined> {
    const begun = performance.now();
    tally[act] ??= { answered: 0, cut: 0 };
    const count = tally[act];
    beginnings.emit(act);
    try {
      const answer = await work();
      if (Object(answer).error) throw Object(answer).error;
      if (since === era) tookMs[act] = performance.now() - begun;
      count.answered++;
      return answer;
    } catch (thrown) {
      const { code, message } = toFailure(thrown);
      const isExplained = since !== era || era % 2 === 1 || SLOW.test(message);
      if (!isExplained || NEVER.test(message)) promised.unexplained.push(`${act}: ${code}: ${message}`);
      count.cut++;
      return undefined;
    }
  }

  /** Requests that overlap `strike` may fail. Any that begins after it has to work. */
  async function excuse<T>(strike: () => Promise<T>): Promise<T> {
    era++;
    return strike().finally(() => era++);
  }

  return { promised, beginnings, tookMs, tally, attempt, excuse, era: () => era };
}

export type Journal = ReturnType<typeof createJournal>;
