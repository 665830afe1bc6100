import type { PushOffer } from "@vyre/contract";
import { transaction } from "@vyre/store";
import { checkName, pageSize, pageStart } from "../base/input.js";
import { DAY_MS, MB, type QuotaOptions } from "../base/options.js";
import { trim } from "../base/quota.js";
import { openTables } from "../base/tables.js";
import type { Announcer } from "../events/events.js";
import { takeFromBudget } from "./budget.js";
import { isQuiet } from "./quiet-hours.js";
import { checkOffer, type Notice, STEPS, type StoredNotice, toNotice } from "./table.js";

/** When the person may be interrupted. A part that is left out does not restrict. */
export interface PushPolicy {
  /** Notices in one local day, over all modules. */
  budget?: number;
  /** Local time, such as `"22:00-07:00"`. */
  quiet?: string;
}

/** Notices for the person, within their budget and outside their quiet hours. */
export type PushService = ReturnType<typeof createPush>;

/** The options of {@link createPush}. */
export interface PushOptions extends QuotaOptions {
  /** Takes a notice to the person. It throws or rejects when it could not, and must time out by itself. */
  deliver?: (notice: Notice) => unknown;
  /** Read at each offer and flush. By default nothing restricts. */
  policy?: () => PushPolicy;
  /** Gets `push.offered {id, module, kind}`. */
  events?: Announcer;
  /** Tells a module that its oldest notices are going. */
  warn?(module: string, message: string): void;
}

/** Without an end to the wait, one busy day would use up the budget of weeks on stale news. */
const MAX_WAIT_MS = 3 * DAY_MS;
const WAITING = "state IN ('deferred', 'sending')";

/** Opens the notices. */
export function createPush(options: PushOptions) {
  const { db, now = Date.now, deliver, policy, events, onError } = options;
  const sql = openTables(db, "push", STEPS);
  const kept = { rows: 1000, bytes: 4 * MB, ...options.keep };
  const underWay = new Set<number>();
  const warned = new Set<string>();
  let closed = false;

  function mayGo({ needsBudget }: { needsBudget: boolean }): boolean {
    const { budget = Infinity, quiet = "" } = policy?.() ?? {};
    return !isQuiet(quiet, now()) && (!needsBudget || takeFromBudget(sql, budget, now()));
  }

  async function send(row: StoredNotice): Promise<boolean> {
    underWay.add(row.id);
    try {
      const delivery = deliver?.(toNotice(row));
      if (delivery) await delivery;
      if (!closed) sql("UPDATE notices SET state = 'sent' WHERE id = ?").run(row.id);
      return true;
    } catch (error) {
      onError?.(error);
      return false;
    } finally {
      underWay.delete(row.id);
    }
  }

  function store(owner: string, input: PushOffer): StoredNotice {
    const [at, offer] = [now(), JSON.stringify(input)];
    const state = mayGo({ needsBudget: true }) ? "sending" : "deferred";
    const insert = sql("INSERT INTO notices VALUES (NULL, ?, ?, ?, ?, ?)");
    const id = Number(insert.run(owner, at, state, Buffer.byteLength(offer), offer).lastInsertRowid);
    if (trim(sql, "notices", owner, kept, id) && !warned.has(owner)) {
      warned.add(owner);
      const quota = `its quota of ${kept.rows} notices or ${kept.bytes / MB} MB`;
      options.warn?.(owner, `${owner} is past ${quota}, so its oldest are dropped, sent or not`);
    }
    events?.emit("push", "push.offered", { id, module: owner, kind: input.kind }, {}, owner);
    return { id, owner, at, state, offer };
  }

  /** Everything that may go now: deliveries that failed, which keep their place in the budget, then the deferred. */
  function claimDue(): StoredNotice[] {
    sql(`UPDATE notices SET state = 'missed' WHERE ${WAITING} AND at < ?`).run(now() - MAX_WAIT_MS);
    if (!mayGo({ needsBudget: false })) return [];
    const oldest = sql("SELECT min(id) AS id FROM notices WHERE state = 'deferred'");
    for (let id = oldest.get()?.id; id && mayGo({ needsBudget: true }); id = oldest.get()?.id) {
      sql("UPDATE notices SET state = 'sending' WHERE id = ?").run(id);
    }
    const due = sql("SELECT * FROM notices WHERE state = 'sending' ORDER BY id").all<StoredNotice>();
    return due.filter((row) => !underWay.has(row.id));
  }

  return {
    /** Lists the notice at once. `sent` means that its delivery has begun; if that fails, `flush` tries it again. */
    offer(module: string, offer: PushOffer): "sent" | "deferred" {
      const row = transaction(db, () => store(checkName(module, "the module"), checkOffer(offer)));
      if (row.state === "deferred") return "deferred";
      void send(row);
      return "sent";
    },
    /** Every notice, newest first, 50 by default. For the next page, pass the last id as `before`. */
    list({ module, before, limit }: { module?: string; before?: number; limit?: number } = {}): Notice[] {
      const [where, values] = module === undefined ? ["", []] : ["AND owner = ?", [checkName(module, "module")]];
      return sql(`SELECT * FROM notices WHERE id < ? ${where} ORDER BY id DESC LIMIT ?`)
        .all<StoredNotice>(pageStart(before), ...values, pageSize(limit, 50))
        .map(toNotice);
    },
    /** Delivers what has waited and may go now, oldest first, and counts it. Never rejects. Call it every minute or so. */
    async flush(): Promise<number> {
      try {
        const due = closed ? [] : transaction(db, claimDue);
        return (await Promise.all(due.map(send))).filter(Boolean).length;
      } catch (error) {
        onError?.(error);
        return 0;
      }
    },
    /** How many notices a later `flush` may still deliver. */
    waiting: (): number => sql(`SELECT count(*) AS n FROM notices WHERE ${WAITING}`).get<{ n: number }>()?.n ?? 0,
    /** Stops a module's waiting notices from going out. With `data`, forgets all of its notices. */
    removeModule(module: string, { data }: { data?: boolean } = {}): void {
      if (data) sql("DELETE FROM notices WHERE owner = ?").run(module);
      else sql(`UPDATE notices SET state = 'missed' WHERE owner = ? AND ${WAITING}`).run(module);
    },
    /** Leaves the database alone from now on. A delivery that is under way is repeated after the next open. */
    close(): void {
      closed = true;
    },
  };
}
