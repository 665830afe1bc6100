import { boundedJson, VyreError, visible } from "@vyre/contract";
import { fingerprint } from "../canonical.js";
import { holdId, toId } from "../ids.js";
import type { Ledger } from "../ledger.js";
import { GATE_LIMITS } from "../limits.js";
import { heardLately } from "../said/said.js";
import { existing } from "./read.js";
import type { HoldRow } from "./rows.js";
import type { Clearance, Hold, Proposal } from "./types.js";

type Twin = Pick<HoldRow, "id" | "state" | "outcome" | "decided_at" | "reason">;

/** SQLite never gives back the memory of the largest value that it has handled, so a body is stored in parts. */
const PART_BYTES = 2 ** 18;
const REQUIRED = ["kind", "via", "caller", "who", "module"] as const;
const OPTIONAL = [
  ...["codeHash", "proposedBy", "origin", "agent", "project", "thread"],
  ...["words", "credentials", "connections", "hosts", "values", "plan", "during", "differences", "repeats"],
] as (keyof Proposal)[];

function describe(proposal: Proposal): string {
  const missing = REQUIRED.find((key) => typeof proposal[key] !== "string" || proposal[key] === "");
  if (missing) throw new VyreError("bad_input", `a hold needs its ${missing}. Pass it as text`);
  const about = Object.fromEntries([...REQUIRED, ...OPTIONAL].map((key) => [key, proposal[key]]));
  return boundedJson(about, "the description of the hold", 2 ** 20);
}

function declined({ id, reason }: Twin): VyreError {
  const why = reason === null ? "" : ` ("${visible(JSON.parse(reason))}")`;
  return new VyreError("declined", `the person rejected this as ${toId("hold", id)}${why}. Do not try it again`);
}

function checkRoom({ sql }: Ledger, { caller, module }: Proposal, size: number): void {
  const taken = sql(
    "SELECT total(size) AS n FROM gate_holds INDEXED BY gate_holds_size WHERE state = 'held' AND module = ?",
  ).get<{ n: number }>(JSON.stringify(module));
  if ((taken?.n ?? 0) + size > GATE_LIMITS.moduleBytes) {
    const limit = `${GATE_LIMITS.moduleBytes / 2 ** 20} MB of pending holds`;
    throw new VyreError("limit", `${visible(module)} is at the limit of ${limit}. Wait for the person to decide some`);
  }
  const waiting = sql(
    "SELECT count(*) AS n FROM gate_holds INDEXED BY gate_holds_caller WHERE state = 'held' AND caller = ?",
  ).get<{ n: number }>(JSON.stringify(caller));
  if ((waiting?.n ?? 0) < GATE_LIMITS.pendingHolds) return;
  throw new VyreError(
    "limit",
    `${visible(caller)} is at the limit of ${GATE_LIMITS.pendingHolds} pending holds. Wait for the person to decide some`,
  );
}

/** Finds the latest hold for the same act by the same caller. */
function findTwin({ sql }: Ledger, proposal: Proposal, content: string) {
  const { caller, project, module, kind, via, identity, waiter } = proposal;
  const key = fingerprint(
    caller,
    project,
    module,
    kind,
    via,
    identity ?? JSON.parse(content),
    ...(waiter ? [waiter] : []),
  );
  const twin = sql(
    "SELECT id, state, outcome, decided_at, reason FROM gate_holds WHERE fingerprint = ? ORDER BY id DESC LIMIT 1",
  ).get<Twin>(key);
  return { key, twin };
}

const contentOf = ({ content }: Proposal): string => boundedJson(content, "the content", GATE_LIMITS.contentBytes);

export function waitingFor(ledger: Ledger, proposal: Proposal): Hold | undefined {
  const { twin } = findTwin(ledger, proposal, contentOf(proposal));
  return twin?.state === "held" ? existing(ledger, toId("hold", twin.id)) : undefined;
}

/** The same for whoever makes this act. */
const actOf = ({ module, via, identity }: Proposal, content: string): string =>
  fingerprint(module, via, identity ?? JSON.parse(content));

/** The person's edit is matched by its content, since that is the act which may have happened. */
export function unknownTwin({ sql }: Ledger, proposal: Proposal): string | undefined {
  const content = contentOf(proposal);
  const row = sql(
    `SELECT id FROM gate_holds INDEXED BY gate_holds_outcome WHERE outcome = 'unknown' AND dismissed = 0 AND module = ?
     AND (act = ? OR (about ->> 'via' = ? AND coalesce(edit, content) = ?)) ORDER BY place DESC LIMIT 1`,
  ).get<{ id: number }>(JSON.stringify(proposal.module), actOf(proposal, content), proposal.via, content);
  return row && holdId(row.id);
}

/** Adds a row that waits, under `id` or the next hold's number, and prunes the oldest that are over. */
function insert(
  { sql, now }: Ledger,
  proposal: Proposal,
  content: string,
  id: number | null,
  key: string | null,
): number {
  const { caller, module, proposedBy = null, body } = proposal;
  const at = now();
  const place = (sql("SELECT max(place) AS n FROM gate_holds").get<{ n: number | null }>()?.n ?? 0) + 1;
  sql(
    `DELETE FROM gate_holds INDEXED BY gate_holds_place WHERE place <= ?
     AND (state IN ('rejected', 'expired') OR outcome IN ('done', 'failed') OR dismissed)`,
  ).run(place - GATE_LIMITS.keptHolds);
  const { lastInsertRowid } = sql(
    `INSERT INTO gate_holds
       (id, state, place, at, expires_at, fingerprint, act, size, about, heard, content, caller, module, proposed_by)
     VALUES (?, 'held', ?, ?, ?, ?, ?, ?, ?, '[]', ?, ?, ?, ?)`,
  ).run(
    ...[id, place, at, at + GATE_LIMITS.holdMs, key, actOf(proposal, content), content.length + (body?.length ?? 0)],
    ...[describe(proposal), content, ...[caller, module, proposedBy].map((name) => JSON.stringify(name))],
  );
  return Number(lastInsertRowid);
}

function addReaders({ sql }: Ledger, row: number, { caller, origin = caller }: Proposal): void {
  for (const reader of new Set([caller, origin]))
    sql("INSERT OR IGNORE INTO gate_readers VALUES (?, ?)").run(row, JSON.stringify(reader));
}

export function begin(ledger: Ledger, proposal: Proposal, clearance: Clearance): string {
  const { sql, write, changed } = ledger;
  return write(() => {
    const [{ last = 0 } = {}] = sql("UPDATE gate_acts SET last = last + 1 RETURNING last").all<{ last: number }>();
    const row = insert(ledger, proposal, contentOf(proposal), -last, null);
    sql("UPDATE gate_holds SET state = 'approved', outcome = 'running', decided_at = at, cleared = ? WHERE id = ?").run(
      JSON.stringify(clearance),
      row,
    );
    addReaders(ledger, row, proposal);
    changed({ subject: "hold", id: holdId(row), change: "approved" });
    return holdId(row);
  });
}

export function propose(ledger: Ledger, proposal: Proposal): Hold {
  const { sql, write, changed } = ledger;
  const { who, origin, body = new Uint8Array() } = proposal;
  const content = contentOf(proposal);

  return write(() => {
    const at = ledger.now();
    // The prompt hook hears what is said to agents, which says nothing about a timer's or a webhook's act.
    const heard = JSON.stringify(who === "agent" || origin?.startsWith("mcp:agent:") ? heardLately(ledger) : []);
    const { key, twin } = findTwin(ledger, proposal, content);
    // The person may change their own mind at once.
    const isRefused = twin?.state === "rejected" && who !== "person";
    if (isRefused && at - (twin.decided_at ?? at) < GATE_LIMITS.declinedMs) throw declined(twin);

    // A repeat during the run is still the same act: a second card would invite a second send.
    let row = twin?.state === "held" || twin?.outcome === "running" ? twin.id : undefined;
    if (row === undefined) {
      checkRoom(ledger, proposal, content.length + body.length);
      row = insert(ledger, proposal, content, null, key);
      for (let from = 0; from < body.length; from += PART_BYTES)
        sql("INSERT INTO gate_bodies VALUES (?, ?, ?)").run(row, from, body.subarray(from, from + PART_BYTES));
      changed({ subject: "hold", id: toId("hold", row), change: "held" });
    }
    const hearing = "UPDATE gate_holds SET heard = ?1 WHERE id = ?2 AND state = 'held' AND heard != ?1";
    if (heard !== "[]" && sql(hearing).run(heard, row).changes && row === twin?.id)
      changed({ subject: "hold", id: toId("hold", row), change: "updated" });
    addReaders(ledger, row, proposal);
    return existing(ledger, toId("hold", row));
  });
}
