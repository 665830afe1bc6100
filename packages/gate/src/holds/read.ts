import { VyreError, visible } from "@vyre/contract";
import { toId, toRow } from "../ids.js";
import type { Ledger } from "../ledger.js";
import { type HoldRow, toHold } from "./rows.js";
import type { Fate, Hold, HoldPage, HoldQuery } from "./types.js";

const STATES = ["held", "approved", "rejected", "expired", "all"];
const PAGE = 50;
const shown = (id: string): string => visible(String(id).slice(0, 40));

function find({ sql }: Ledger, id: string): Hold | undefined {
  const row = sql("SELECT * FROM gate_holds WHERE id = ?").get<HoldRow>(toRow("hold", id));
  return row && toHold(row);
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

export function list({ sql }: Ledger, { state = "held", before, limit = PAGE }: HoldQuery = {}): HoldPage {
  const below = before === undefined ? Number.MAX_SAFE_INTEGER : toRow("hold", before);
  if (!STATES.includes(state)) throw new VyreError("bad_input", `state must be one of ${STATES.join(", ")}`);
  if (below === 0) throw new VyreError("bad_input", "before must be a hold's id. Pass the next of the page before");
  if (!Number.isSafeInteger(limit) || limit < 1)
    throw new VyreError("bad_input", "limit must be a whole number from 1");
  const rows =
    state === "all"
      ? sql("SELECT * FROM gate_holds WHERE id < ? ORDER BY id DESC LIMIT ?").all<HoldRow>(below, limit + 1)
      : sql(
          "SELECT * FROM gate_holds INDEXED BY gate_holds_state WHERE state = ? AND id < ? ORDER BY id DESC LIMIT ?",
        ).all<HoldRow>(state, below, limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { holds: rows.slice(0, limit).map(toHold), ...(last && { next: toId("hold", last.id) }) };
}

export function unknown({ sql }: Ledger): Hold[] {
  return sql("SELECT * FROM gate_holds WHERE outcome = 'unknown' AND dismissed = 0 ORDER BY id DESC")
    .all<HoldRow>()
    .map(toHold);
}

export function fate(ledger: Ledger, id: string, caller: string): Fate {
  const reads = ledger.sql("SELECT 1 FROM gate_readers WHERE hold = ? AND caller = ?");
  // Someone else's hold answers as a missing one does, so its id gives nothing away.
  if (!reads.get(toRow("hold", id), JSON.stringify(caller))) {
    throw new VyreError("not_found", `you have no hold "${shown(id)}". Pass the id that a held call answered`);
  }
  const hold = existing(ledger, id);
  const { via, state, outcome, reason, result, content, original } = hold;
  const edited = original !== undefined;
  return {
    id,
    via,
    state,
    edited,
    ...(outcome && { outcome }),
    ...(reason !== undefined && { reason }),
    ...(result && { result }),
    ...(edited && { content, original }),
  };
}
