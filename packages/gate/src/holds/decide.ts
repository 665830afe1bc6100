import { boundedJson, VyreError } from "@vyre/contract";
import { canonical } from "../canonical.js";
import { holdRow, toId } from "../ids.js";
import type { Ledger } from "../ledger.js";
import { GATE_LIMITS } from "../limits.js";
import { alreadyDecided, existing } from "./read.js";
import type { Clearance, Hold } from "./types.js";

export function claim(ledger: Ledger, id: string, content?: unknown, clearance?: Clearance): Hold {
  const edit = content === undefined ? null : boundedJson(content, "the edit", GATE_LIMITS.contentBytes);
  return ledger.write(() => {
    const differs = edit !== null && canonical(JSON.parse(edit)) !== canonical(existing(ledger, id).content);
    const { changes } = ledger
      .sql(
        `UPDATE gate_holds SET state = 'approved', outcome = 'running', decided_at = ?, edit = ?, cleared = ?
         WHERE id = ? AND state = 'held'`,
      )
      .run(ledger.now(), differs ? edit : null, JSON.stringify(clearance) ?? null, holdRow(id));
    const hold = existing(ledger, id);
    if (!changes) throw alreadyDecided(hold);
    ledger.changed({ subject: "hold", id, change: "approved" });
    return hold;
  });
}

export function reject(ledger: Ledger, id: string, reason?: string): Hold {
  if (reason !== undefined && typeof reason !== "string") throw new VyreError("bad_input", "the reason must be text");
  const why = reason ? boundedJson(reason, "the reason", 2 ** 14) : null;
  return ledger.write(() => {
    const { changes } = ledger
      .sql("UPDATE gate_holds SET state = 'rejected', decided_at = ?, reason = ? WHERE id = ? AND state = 'held'")
      .run(ledger.now(), why, holdRow(id));
    const hold = existing(ledger, id);
    if (!changes) throw alreadyDecided(hold);
    ledger.changed({ subject: "hold", id, change: "rejected" });
    return hold;
  });
}

/** Rejects what a removed module would have done, and what it proposed. */
export function rejectForModule(ledger: Ledger, module: string): string[] {
  const name = JSON.stringify(module);
  const rows = ledger
    .sql(
      "SELECT id FROM gate_holds WHERE state = 'held' AND (module = ? OR proposed_by = ? OR caller = ?) ORDER BY place",
    )
    .all<{ id: number }>(name, name, JSON.stringify(`module:${module}`));
  return rows.map(({ id }) => {
    // The person did not turn this act down, so it is not `declined` if the module comes back.
    ledger.sql("UPDATE gate_holds SET fingerprint = NULL WHERE id = ?").run(id);
    return reject(ledger, toId("hold", id), `the module ${module} was removed`).id;
  });
}
