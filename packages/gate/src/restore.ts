import type { Asks } from "./asks/asks.js";
import type { Ask } from "./asks/types.js";
import { reject } from "./holds/decide.js";
import { toId, toRow } from "./ids.js";
import type { Ledger } from "./ledger.js";

const REASON = "it came back with a backup, and may have been carried out since. Check there before asking again";

export function afterRestore(ledger: Ledger, asks: Asks, lastHold?: string): { holds: string[]; asks: Ask[] } {
  const { sql, write } = ledger;
  return write(() => {
    sql("UPDATE gate_said SET usable = 0").run();
    const issued = sql("DELETE FROM sqlite_sequence WHERE name = 'gate_holds' RETURNING seq").all<{ seq: number }>();
    const last = Math.max(issued[0]?.seq ?? 0, lastHold ? toRow("hold", lastHold) : 0);
    sql("INSERT INTO sqlite_sequence VALUES ('gate_holds', ?)").run(last);
    const waiting = sql("SELECT id FROM gate_holds WHERE state = 'held' ORDER BY id").all<{ id: number }>();
    return {
      holds: waiting.map(({ id }) => reject(ledger, toId("hold", id), REASON).id),
      asks: asks.list().map(({ id }) => asks.revoke(id)),
    };
  });
}
