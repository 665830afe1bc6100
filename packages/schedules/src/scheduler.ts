import type { Answer, Database, ScheduleEntry, ToolHost } from "@vyre/contract";
import { migrate } from "@vyre/store";
import { Cron } from "croner";

/** The options of {@link createScheduler}. */
export interface SchedulerOptions {
  host: Pick<ToolHost, "call" | "onToolsChanged">;
  /** Remembers when each schedule last ran. */
  db: Database;
  /** The schedules in force. It is asked again when the host's tools change, and each minute. */
  schedules(): ScheduleEntry[];
  /** Hears how each run ended. */
  onAnswer?(schedule: ScheduleEntry, answer: Answer): void;
  /** A failure that has no caller to tell, such as a full disk. */
  onError?(error: unknown): void;
  now?(): number;
}

/** A host's entrance for schedules. */
export interface Scheduler {
  /** Starts nothing more. Runs under way are the host's to finish. */
  close(): void;
}

const STEPS = ["CREATE TABLE schedules (schedule TEXT PRIMARY KEY, since INTEGER NOT NULL) WITHOUT ROWID"];
const CALLER = { who: "schedule", name: "schedule" } as const;
/** A timer stands still while the machine sleeps, and knows nothing of a clock that is set. So it looks this often. */
const LOOK_MS = 60_000;
/** A clock that goes back further than this was wrong, and waiting for it to catch up would stop every schedule. */
const SETBACK_MS = 86_400_000;

/** A changed schedule is a new one, and owes no run from before. */
const keyOf = ({ tool, cron, timezone, input }: ScheduleEntry): string => JSON.stringify([tool, cron, timezone, input]);

const nextAfter = ({ cron, timezone }: ScheduleEntry, time: number): number =>
  new Cron(cron, { timezone, mode: "5-part" }).nextRun(new Date(time))?.getTime() ?? Infinity;

/**
 * Calls tools when their schedules are due, as the caller `schedule`. However many times were missed, in downtime or
 * while the tool still ran, it runs once. It does not keep the process alive.
 */
export function createScheduler({
  host,
  db,
  schedules,
  onAnswer,
  onError,
  now = Date.now,
}: SchedulerOptions): Scheduler {
  migrate(db, STEPS, { owner: "schedules" });
  const running = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  const mark = (key: string, since: number) =>
    db.prepare("INSERT OR REPLACE INTO schedules VALUES (?, ?)").run(key, since);

  async function run(schedule: ScheduleEntry): Promise<void> {
    running.add(schedule.tool);
    try {
      const answer = await host.call(schedule.tool, schedule.input ?? {}, CALLER);
      onAnswer?.(schedule, answer);
    } finally {
      running.delete(schedule.tool);
      look();
    }
  }

  /** Starts it if it is due, and gives the time at which to look at it again. */
  function tend(schedule: ScheduleEntry, key: string, marked: number | undefined, time: number): number {
    const since = marked === undefined || marked > time + SETBACK_MS ? time : marked;
    if (since !== marked) mark(key, since);
    if (running.has(schedule.tool)) return Infinity;
    const due = nextAfter(schedule, since);
    if (due > time) return due;
    // On disk first, so that a crash can lose a run but never repeat one.
    mark(key, time);
    run(schedule).catch((error) => onError?.(error));
    return Infinity;
  }

  function look(): void {
    if (closed) return;
    const time = now();
    let next = time + LOOK_MS;
    try {
      const wanted = new Map(schedules().map((schedule) => [keyOf(schedule), schedule]));
      const rows = db.prepare("SELECT * FROM schedules").all<{ schedule: string; since: number }>();
      const marks = new Map(rows.map(({ schedule, since }) => [schedule, since]));
      for (const key of marks.keys())
        if (!wanted.has(key)) db.prepare("DELETE FROM schedules WHERE schedule = ?").run(key);
      // The one that has waited longest goes first, so that a busy schedule cannot starve another of the same tool.
      const inTurn = [...wanted].sort(([a], [b]) => (marks.get(a) ?? time) - (marks.get(b) ?? time));
      for (const [key, schedule] of inTurn) next = Math.min(next, tend(schedule, key, marks.get(key), time));
    } catch (error) {
      onError?.(error);
    }
    clearTimeout(timer);
    timer = setTimeout(look, next - time).unref();
  }

  const unwatch = host.onToolsChanged(look);
  look();
  return {
    close() {
      closed = true;
      clearTimeout(timer);
      unwatch();
    },
  };
}
