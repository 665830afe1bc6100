import { VyreError, visible } from "@vyre/contract";
import { holdId, holdRow } from "../ids.js";
import type { Ledger } from "../ledger.js";
import { GATE_LIMITS } from "../limits.js";
import { accountOf } from "./account.js";
import { type HoldRow, toHold } from "./rows.js";
import type { Fate, Hold, HoldPage, HoldQuery } from "./types.js";

const STATES = ["held", "approved", "rejected", "expired", "all"];
const PAGE = 50;
const shown = (id: string): string => visible(String(id).slice(0, 40));

const isLarge = (column: string): string => `octet_length(${column}) > ${GATE_LIMITS.listedBytes}`;
const listed = (column: string, instead: string): string =>
  `iif(${isLarge(column)}, '${instead}', ${column}) AS ${column}`;
const LIST = `SELECT id, state, outcome, dismissed, at, expires_at, decided_at, settled_at, about, heard, reason, sent,
  cleared, led_to, ${listed("content", "null")}, ${listed("edit", "null")}, ${listed("result", '{"data":null}')},
  ${["content", "edit", "result"].map(isLarge).join(" OR ")} AS cut FROM gate_holds`;

/** An outcome that a full disk would not take is still the truth. */
const withOutcome = ({ unsaved }: Ledger, row: HoldRow): Hold => toHold({ ...row, ...unsaved.get(row.id) });

function find(ledger: Ledger, id: string): Hold | undefined {
  const row = ledger.sql("SELECT * FROM gate_holds WHERE id = ?").get<HoldRow>(holdRow(id));
  return row && withOutcome(ledger, row);
}

export function existing(ledger: Ledger, id: string): Hold {
  const hold = find(ledger, id);
  if (hold) return hold;
  throw new VyreError("not_found", `there is no hold "${shown(id)}". List the waiting ones with: vyre gate list`);
}

export function alreadyDecided({ id, state }: Hold): VyreError {
  const how = state === "expired" ? "it expired" : `it was ${state}`;
  return new VyreError("not_found", `${id} was already decided: ${how}. See it with: vyre gate show ${id}`);
}

export function pending(ledger: Ledger, id: string): Hold {
  const hold = existing(ledger, id);
  if (hold.state !== "held") throw alreadyDecided(hold);
  return hold;
}

export function list(ledger: Ledger, { state = "held", before, limit = PAGE }: HoldQuery = {}): HoldPage {
  const { sql } = ledger;
  const from = before && sql("SELECT place FROM gate_holds WHERE id = ?").get<{ place: number }>(holdRow(before));
  const below = from ? from.place : Number.MAX_SAFE_INTEGER;
  if (!STATES.includes(state)) throw new VyreError("bad_input", `state must be one of ${STATES.join(", ")}`);
  if (before !== undefined && !from)
    throw new VyreError("bad_input", "before must be a hold's id. Pass the next of the page before");
  if (!Number.isSafeInteger(limit) || limit < 1)
    throw new VyreError("bad_input", "limit must be a whole number from 1");
  const rows =
    state === "all"
      ? sql(`${LIST} WHERE place < ? ORDER BY place DESC LIMIT ?`).all<HoldRow>(below, limit + 1)
      : sql(
          `${LIST} INDEXED BY gate_holds_state WHERE state = ? AND place < ? ORDER BY place DESC LIMIT ?`,
        ).all<HoldRow>(state, below, limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { holds: rows.slice(0, limit).map((row) => withOutcome(ledger, row)), ...(last && { next: holdId(last.id) }) };
}

/** An act that failed under an ask, a rule or the person's own hand told its caller at once, so it is not listed. */
export function undismissed({ sql }: Ledger, outcome: "failed" | "unknown"): Hold[] {
  const approved = outcome === "failed" ? "AND id > 0 AND cleared IS NOT NULL" : "";
  return sql(
    `${LIST} INDEXED BY gate_holds_outcome WHERE outcome = ? AND dismissed = 0 ${approved} ORDER BY place DESC`,
  )
    .all<HoldRow>(outcome)
    .map(toHold);
}

export function body({ sql }: Ledger, id: string): Uint8Array | undefined {
  const parts = sql("SELECT bytes FROM gate_bodies WHERE hold = ? ORDER BY part").all<{ bytes: Uint8Array }>(
    holdRow(id),
  );
  return parts.length > 0 ? Buffer.concat(parts.map(({ bytes }) => bytes)) : undefined;
}

export function fate(ledger: Ledger, id: string, caller: string): Fate {
  const reads = ledger.sql("SELECT 1 FROM gate_readers WHERE hold = ? AND caller = ?");
  // Someone else's hold answers as a missing one does, so its id gives nothing away.
  if (!reads.get(holdRow(id), JSON.stringify(caller))) {
    throw new VyreError("not_found", `you have no hold "${shown(id)}". Pass the id that a held call answered`);
  }
  const hold = existing(ledger, id);
  const { via, state, outcome, reason, result, content, original, ledTo } = hold;
  const edited = original !== undefined;
  return {
    id,
    via,
    state,
    edited,
    ...(outcome && { outcome }),
    ...(reason !== undefined && { reason }),
    ...(result && { result }),
    ...(ledTo && { ledTo }),
    ...(hold.recorded && (outcome !== "running" || ledTo) && { account: accountOf(hold) }),
    ...(edited && { content, original }),
  };
}
