import { toId } from "../ids.js";
import type { Ledger } from "../ledger.js";

const DUE = "gate_holds INDEXED BY gate_holds_due";

/** Expires what has waited too long. Every read starts here, so the Gate needs no timer. */
export function expire({ sql, write, changed, now }: Ledger): void {
  const at = now();
  const due = sql(`SELECT id FROM ${DUE} WHERE state = 'held' AND expires_at <= ?`).all<{ id: number }>(at);
  if (due.length === 0) return;
  write(() => {
    sql(`UPDATE ${DUE} SET state = 'expired', decided_at = expires_at WHERE state = 'held' AND expires_at <= ?`).run(
      at,
    );
    for (const { id } of due) changed({ subject: "hold", id: toId("hold", id), change: "expired" });
  });
}
