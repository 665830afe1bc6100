import { type Json, VyreError, visible } from "@vyre/contract";
import { toId, toRow } from "../ids.js";
import type { Ledger } from "../ledger.js";
import { DAY, GATE_LIMITS } from "../limits.js";
import { parseTerms, spentWith } from "./terms.js";
import type { Ask, AskInput } from "./types.js";

/** Permissions that the person gives ahead of a call. Only the person's side may reach `add`. */
export interface Asks {
  /** @throws `bad_input` when the terms make no sense. The caller checks that the tool exists. */
  add(ask: AskInput): Ask;
  /** The asks that still stand, oldest first. */
  list(): Ask[];
  /** @throws `not_found` when it is unknown, spent or lapsed. */
  revoke(id: string): Ask;
}

interface AskRow {
  id: number;
  at: number;
  expires_at: number | null;
  day: number;
  used: number;
  terms: string;
  spent: string | null;
}

const LIVE = "SELECT * FROM gate_asks WHERE (expires_at IS NULL OR expires_at > ?)";
const dayOf = (time: number): number => Math.floor(time / DAY);

function toAsk(row: AskRow, now: number): Ask {
  // A clock that is set back does not bring a fresh day's count.
  const usedToday = dayOf(now) > row.day ? 0 : row.used;
  const spent = usedToday > 0 && row.spent && { spentToday: JSON.parse(row.spent) };
  const life = row.expires_at === null ? { usedToday, ...spent } : { expiresAt: row.expires_at };
  return { id: toId("ask", row.id), ...JSON.parse(row.terms), at: row.at, ...life };
}

function select({ sql, now }: Ledger, clause: string, ...values: (string | number)[]): Ask[] {
  const at = now();
  return sql(`${LIVE} ${clause}`)
    .all<AskRow>(at, ...values)
    .map((row) => toAsk(row, at));
}

/** The asks for a tool, or a module's request rules, that have not used up their day. Oldest first. */
export function asksFor(ledger: Ledger, name: string): Ask[] {
  return select(ledger, "AND tool = ? ORDER BY id", JSON.stringify(name)).filter(
    (ask) => !ask.standing || (ask.usedToday ?? 0) < (ask.perDay ?? Number.POSITIVE_INFINITY),
  );
}

export function spendAsk({ sql, now, changed }: Ledger, ask: Ask, args: Record<string, Json> = {}): void {
  const { id, usedToday = 0 } = ask;
  const row = toRow("ask", id);
  if (ask.standing) {
    const spent = ask.total ? JSON.stringify(spentWith(ask, args)) : null;
    sql("UPDATE gate_asks SET day = max(day, ?), used = ?, spent = ? WHERE id = ?").run(
      dayOf(now()),
      usedToday + 1,
      spent,
      row,
    );
  } else sql("DELETE FROM gate_asks WHERE id = ?").run(row);
  changed({ subject: "ask", id, change: "spent" });
}

export function createAsks(ledger: Ledger): Asks {
  const { sql, write, changed, now } = ledger;
  return {
    add(input) {
      const terms = parseTerms(input);
      return write(() => {
        const at = now();
        const row = { at, expires_at: terms.standing ? null : at + GATE_LIMITS.askMs, terms: JSON.stringify(terms) };
        sql("DELETE FROM gate_asks WHERE expires_at <= ?").run(at);
        const { lastInsertRowid } = sql("INSERT INTO gate_asks (tool, at, expires_at, terms) VALUES (?, ?, ?, ?)").run(
          JSON.stringify(terms.tool),
          at,
          row.expires_at,
          row.terms,
        );
        const ask = toAsk({ ...row, id: Number(lastInsertRowid), day: 0, used: 0, spent: null }, at);
        changed({ subject: "ask", id: ask.id, change: "added" });
        return ask;
      });
    },
    list: () => select(ledger, "ORDER BY id"),
    revoke: (id) =>
      write(() => {
        const [ask] = select(ledger, "AND id = ?", toRow("ask", id));
        if (!ask) {
          const shown = visible(String(id).slice(0, 40));
          throw new VyreError("not_found", `there is no ask "${shown}". List those that stand with: vyre asks list`);
        }
        sql("DELETE FROM gate_asks WHERE id = ?").run(toRow("ask", id));
        changed({ subject: "ask", id, change: "revoked" });
        return ask;
      }),
  };
}
