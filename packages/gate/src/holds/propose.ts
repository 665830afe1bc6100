import { boundedJson, VyreError, visible } from "@vyre/contract";
import { fingerprint } from "../canonical.js";
import { toId } from "../ids.js";
import type { Ledger } from "../ledger.js";
import { GATE_LIMITS } from "../limits.js";
import { heardLately } from "../said/said.js";
import { existing } from "./read.js";
import type { HoldRow } from "./rows.js";
import type { Hold, Proposal } from "./types.js";

type Twin = Pick<HoldRow, "id" | "state" | "outcome" | "decided_at" | "heard" | "reason">;

const REQUIRED = ["kind", "via", "caller", "who", "module"] as const;
const OPTIONAL = [
  ...["codeHash", "proposedBy", "origin", "agent", "project", "thread"],
  ...["words", "credentials", "connections", "hosts"],
] as (keyof Proposal)[];

function describe(proposal: Proposal): string {
  const missing = REQUIRED.find((key) => typeof proposal[key] !== "string" || proposal[key] === "");
  if (missing) throw new VyreError("bad_input", `a hold needs its ${missing}. Pass it as text`);
  const about = Object.fromEntries([...REQUIRED, ...OPTIONAL].map((key) => [key, proposal[key]]));
  return boundedJson(about, "the description of the hold", 2 ** 18);
}

function declined({ id, reason }: Twin): VyreError {
  const why = reason === null ? "" : ` ("${visible(JSON.parse(reason))}")`;
  return new VyreError("declined", `the person rejected this as ${toId("hold", id)}${why}. Do not try it again`);
}

function checkRoom({ sql }: Ledger, caller: string): void {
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
function findTwin({ sql }: Ledger, { caller, project, module, kind, via }: Proposal, content: string) {
  const key = fingerprint(caller, project, module, kind, via, JSON.parse(content));
  const twin = sql(
    "SELECT id, state, outcome, decided_at, heard, reason FROM gate_holds WHERE fingerprint = ? ORDER BY id DESC LIMIT 1",
  ).get<Twin>(key);
  return { key, twin };
}

const contentOf = ({ content }: Proposal): string => boundedJson(content, "the content", GATE_LIMITS.contentBytes);

export function waitingFor(ledger: Ledger, proposal: Proposal): Hold | undefined {
  const { twin } = findTwin(ledger, proposal, contentOf(proposal));
  return twin?.state === "held" ? existing(ledger, toId("hold", twin.id)) : undefined;
}

export function propose(ledger: Ledger, proposal: Proposal): Hold {
  const { sql, write, changed } = ledger;
  const about = describe(proposal);
  const { caller, who, module, proposedBy, origin } = proposal;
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
      checkRoom(ledger, caller);
      const names = [caller, module, proposedBy ?? null].map((name) => JSON.stringify(name));
      const { lastInsertRowid } = sql(
        `INSERT INTO gate_holds (state, at, expires_at, fingerprint, about, heard, content, caller, module, proposed_by)
         VALUES ('held', ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      ).run(at, at + GATE_LIMITS.holdMs, key, about, heard, content, ...names);
      row = Number(lastInsertRowid);
      changed({ subject: "hold", id: toId("hold", row), change: "held" });
    } else if (twin?.state === "held" && heard !== "[]" && heard !== twin.heard) {
      sql("UPDATE gate_holds SET heard = ? WHERE id = ?").run(heard, row);
      changed({ subject: "hold", id: toId("hold", row), change: "updated" });
    }
    for (const reader of new Set([caller, origin ?? caller])) {
      sql("INSERT OR IGNORE INTO gate_readers VALUES (?, ?)").run(row, JSON.stringify(reader));
    }
    return existing(ledger, toId("hold", row));
  });
}
