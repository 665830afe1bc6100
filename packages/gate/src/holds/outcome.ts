import { boundedJson, type Result, toFailure, VyreError } from "@vyre/contract";
import { toId, toRow } from "../ids.js";
import type { Ledger } from "../ledger.js";
import { GATE_LIMITS } from "../limits.js";
import { existing } from "./read.js";
import type { Hold, Outcome, Write } from "./types.js";

const INTERRUPTED: Result = {
  error: {
    code: "outcome_unknown",
    message: "Vyre stopped while this ran, so it may or may not have happened. Check there before trying it again",
  },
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

export function recordSent(ledger: Ledger, id: string, { via, method, content }: Write): boolean {
  const request = JSON.parse(boundedJson(content, "the request", GATE_LIMITS.contentBytes));
  const sent = JSON.stringify({ via, method, content: request, at: ledger.now() });
  return ledger.write(() => {
    const { changes } = ledger
      .sql("UPDATE gate_holds SET sent = ? WHERE id = ? AND outcome = 'running' AND sent IS NULL")
      .run(sent, toRow("hold", id));
    if (changes) ledger.changed({ subject: "hold", id, change: "updated" });
    return Boolean(changes);
  });
}

export function settle(ledger: Ledger, id: string, outcome: Exclude<Outcome, "running">, result: Result): Hold {
  if (!["done", "failed", "unknown"].includes(outcome)) {
    throw new VyreError("bad_input", "an outcome is done, failed or unknown");
  }
  return ledger.write(() => {
    const { changes } = ledger
      .sql("UPDATE gate_holds SET outcome = ?, settled_at = ?, result = ? WHERE id = ? AND outcome = 'running'")
      .run(outcome, ledger.now(), keepable(result), toRow("hold", id));
    const hold = existing(ledger, id);
    if (hold.state !== "approved") throw new VyreError("bad_input", `${id} was not approved, so it has no outcome`);
    if (changes) ledger.changed({ subject: "hold", id, change: "settled" });
    return hold;
  });
}

export function dismiss(ledger: Ledger, id: string): Hold {
  return ledger.write(() => {
    const { changes } = ledger
      .sql("UPDATE gate_holds SET dismissed = 1 WHERE id = ? AND outcome = 'unknown' AND dismissed = 0")
      .run(toRow("hold", id));
    const hold = existing(ledger, id);
    if (!hold.dismissed) throw new VyreError("bad_input", `${id} has no unknown outcome to dismiss`);
    if (changes) ledger.changed({ subject: "hold", id, change: "updated" });
    return hold;
  });
}

/** Whatever was running when the last owner stopped may or may not have happened. */
export function settleInterrupted(ledger: Ledger): void {
  const rows = ledger.sql("SELECT id FROM gate_holds WHERE outcome = 'running'").all<{ id: number }>();
  for (const { id } of rows) settle(ledger, toId("hold", id), "unknown", INTERRUPTED);
}
