import type { Asks } from "./asks/asks.js";
import type { Ask } from "./asks/types.js";
import { reject } from "./holds/decide.js";
import { toId, toRow } from "./ids.js";
import type { Ledger } from "./ledger.js";

const REASON = "it came back with a backup, and may have been carried out since. Check there before asking again";

export function lastIds({ sql }: Ledger): string[] {
  const last = (query: string): number => sql(query).get<{ n: number }>()?.n ?? 0;
  const hold = last("SELECT seq AS n FROM sqlite_sequence WHERE name = 'gate_holds'");
  return [toId("hold", hold), toId("act", last("SELECT last AS n FROM gate_acts"))];
}

export function afterRestore(ledger: Ledger, asks: Asks, used: string[]): { holds: string[]; asks: Ask[] } {
  const { sql, write } = ledger;
  return write(() => {
    sql("UPDATE gate_said SET usable = 0").run();
    const ids = [...lastIds(ledger), ...used];
    const last = (noun: "hold" | "act"): number => Math.max(...ids.map((id) => toRow(noun, id)));
    sql("DELETE FROM sqlite_sequence WHERE name = 'gate_holds'").run();
    sql("INSERT INTO sqlite_sequence VALUES ('gate_holds', ?)").run(last("hold"));
    sql("UPDATE gate_acts SET last = ?").run(last("act"));
    const waiting = sql("SELECT id FROM gate_holds WHERE state = 'held' ORDER BY place").all<{ id: number }>();
    return {
      holds: waiting.map(({ id }) => reject(ledger, toId("hold", id), REASON).id),
      asks: asks.list().map(({ id }) => asks.revoke(id)),
    };
  });
}
