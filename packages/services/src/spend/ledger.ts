import type { Database } from "@vyre/contract";
import { DAY_MS } from "../base/options.js";
import { openTables } from "../base/tables.js";
import { toUsd, utcDay } from "./money.js";

/** What one module spent on one UTC day. */
export interface SpendDay {
  /** `YYYY-MM-DD`. */
  day: string;
  module: string;
  usd: number;
  /** How much of `usd` is only the most that calls could have cost. Absent when none is. */
  estimatedUsd?: number;
  /** Largest first. After 50 purposes in a day, new ones count as `other`. */
  purposes: { purpose: string; usd: number }[];
}

/** One running total. `purpose` is JSON. */
export type Account = readonly [day: string, module: string, purpose: string];

const STEPS = [
  `CREATE TABLE spend (
     day TEXT NOT NULL, module TEXT NOT NULL, purpose TEXT NOT NULL, micros INTEGER NOT NULL,
     PRIMARY KEY (day, module, purpose)) WITHOUT ROWID`,
  "ALTER TABLE spend ADD COLUMN estimated INTEGER NOT NULL DEFAULT 0",
];
const MAX_PURPOSES = 50;
export const KEPT_DAYS = 400;

/** Running totals in micro-dollars, by day, module and purpose. */
export function createLedger(db: Database, now: () => number) {
  const sql = openTables(db, "spend", STEPS);
  const daysAgo = (days: number) => utcDay(now() - days * DAY_MS);

  return {
    spentToday(module: string): number {
      const sum = sql("SELECT total(micros) AS micros FROM spend WHERE day = ? AND module = ?");
      return sum.get<{ micros: number }>(daysAgo(0), module)?.micros ?? 0;
    },
    /** Today's account for a purpose. A module's first of the day also clears out the days that are too old. */
    account(module: string, purpose: string): Account {
      const account = [daysAgo(0), module, JSON.stringify(purpose)] as const;
      const count = sql("SELECT count(*) AS n FROM spend WHERE day = ? AND module = ? AND purpose != ?");
      const others = count.get<{ n: number }>(...account)?.n ?? 0;
      if (others === 0) sql("DELETE FROM spend WHERE day <= ?").run(daysAgo(KEPT_DAYS));
      return others < MAX_PURPOSES ? account : [account[0], module, '"other"'];
    },
    add(account: Account, micros: number, estimated = 0): void {
      sql(
        `INSERT INTO spend VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET micros = micros + excluded.micros, estimated = estimated + excluded.estimated`,
      ).run(...account, micros, estimated);
    },
    history(days: number, module?: string): SpendDay[] {
      return sql(
        `SELECT day, module, total(micros) AS micros, total(estimated) AS estimated,
           json_group_array(json_array(json(purpose), micros)) AS parts
         FROM spend WHERE day > ? AND module = coalesce(?, module) AND micros > 0
         GROUP BY day, module ORDER BY day, module`,
      )
        .all<{ day: string; module: string; micros: number; estimated: number; parts: string }>(
          daysAgo(days),
          module ?? null,
        )
        .map(({ day, module, micros, estimated, parts }) => {
          const purposes = (JSON.parse(parts) as [string, number][])
            .map(([purpose, part]) => ({ purpose, usd: toUsd(part) }))
            .sort((a, b) => b.usd - a.usd);
          return {
            day,
            module,
            usd: toUsd(micros),
            ...(estimated > 0 && { estimatedUsd: toUsd(estimated) }),
            purposes,
          };
        });
    },
  };
}
