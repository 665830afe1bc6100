import { boundedJson, type Outcome, type Result, toFailure, VyreError } from "@vyre/contract";
import { holdId, holdRow } from "../ids.js";
import type { Ledger } from "../ledger.js";
import { GATE_LIMITS } from "../limits.js";
import { existing } from "./read.js";
import type { Settlement } from "./rows.js";
import type { Hold, Write } from "./types.js";

const INTERRUPTED = {
  unknown: {
    code: "outcome_unknown",
    message:
      "Vyre stopped before it had stored the outcome, so this may or may not have happened. Check there before trying it again",
  },
  failed: { code: "interrupted", message: "Vyre stopped while this ran. Nothing was sent, so it may be tried again" },
};

/** The act has happened by now, so a result that cannot be kept must not cost the hold its outcome. */
function keepable(result: Result): string {
  try {
    if (result.error) return boundedJson({ error: result.error }, "the error", GATE_LIMITS.contentBytes);
    return `{"data":${boundedJson(result.data, "the result", GATE_LIMITS.contentBytes)}}`;
  } catch (error) {
    return JSON.stringify({ error: toFailure(error) });
  }
}

function update({ sql, write, changed }: Ledger, id: string, clause: string, ...values: (string | number)[]): boolean {
  return write(() => {
    const { changes } = sql(`UPDATE gate_holds SET ${clause} AND id = ?`).run(...values, holdRow(id));
    if (changes) changed({ subject: "hold", id, change: "updated" });
    return Boolean(changes);
  });
}

export function recordSent(ledger: Ledger, id: string, writes: Write[]): boolean {
  const sent = boundedJson(writes, "the record of the writes", GATE_LIMITS.contentBytes);
  const isNext = "outcome = 'running' AND coalesce(json_array_length(sent), 0) < ?";
  return !ledger.unsaved.has(holdRow(id)) && update(ledger, id, `sent = ? WHERE ${isNext}`, sent, writes.length);
}

export function answered(ledger: Ledger, id: string): void {
  update(ledger, id, "fingerprint = NULL WHERE outcome = 'running'");
}

export function ledTo(ledger: Ledger, id: string, other: string, sent: Write[] = []): void {
  const known = existing(ledger, id).ledTo ?? [];
  if (sent.length > 0) update(ledger, id, "sent = ? WHERE outcome = 'running'", JSON.stringify(sent));
  if (!known.includes(other)) update(ledger, id, "led_to = ? WHERE true", JSON.stringify([...known, other]));
}

/** The row leaves `unsaved` before the write, since a listener that hears of it reads the holds again. */
function save({ sql, write, changed, unsaved }: Ledger, row: number, columns: Settlement): void {
  unsaved.delete(row);
  try {
    write(() => {
      const { outcome, settled_at, result, sent } = columns;
      const text = "UPDATE gate_holds SET outcome = ?, settled_at = ?, result = ?, sent = ? WHERE id = ?";
      sql(text).run(outcome, settled_at, result, sent, row);
      changed({ subject: "hold", id: holdId(row), change: "settled" });
    });
  } catch (error) {
    unsaved.set(row, columns);
    throw error;
  }
}

/** Tries again to store the outcomes that the disk refused. */
export function saveOutcomes(ledger: Ledger): void {
  try {
    for (const [row, columns] of ledger.unsaved) save(ledger, row, columns);
  } catch {
    // There is still no room.
  }
}

export function settle(
  ledger: Ledger,
  id: string,
  outcome: Exclude<Outcome, "running">,
  result: Result,
  writes?: Write[],
): Hold {
  if (!["done", "failed", "unknown"].includes(outcome)) {
    throw new VyreError("bad_input", "an outcome is done, failed or unknown");
  }
  const hold = existing(ledger, id);
  if (hold.state !== "approved") throw new VyreError("bad_input", `${id} was not approved, so it has no outcome`);
  if (hold.outcome !== "running") return hold;
  const sent = writes?.length ? writes : hold.sent;
  const columns = { outcome, settled_at: ledger.now(), result: keepable(result), sent: JSON.stringify(sent) ?? null };
  save(ledger, holdRow(id), columns);
  return existing(ledger, id);
}

export function dismiss(ledger: Ledger, id: string): Hold {
  update(ledger, id, "dismissed = 1 WHERE outcome IN ('failed', 'unknown') AND dismissed = 0");
  const hold = existing(ledger, id);
  if (!hold.dismissed) throw new VyreError("bad_input", `${id} has no failed or unknown outcome to dismiss`);
  return hold;
}

/** Whatever was running when the last owner stopped may or may not have happened, unless its record says otherwise. */
export function settleInterrupted(ledger: Ledger): void {
  for (const { id } of ledger.sql("SELECT id FROM gate_holds WHERE outcome = 'running'").all<{ id: number }>()) {
    const { recorded, sent } = existing(ledger, holdId(id));
    const outcome = recorded && !sent ? "failed" : "unknown";
    settle(ledger, holdId(id), outcome, { error: INTERRUPTED[outcome] });
  }
}
