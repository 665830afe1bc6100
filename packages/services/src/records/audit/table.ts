import { checkWhole, pageSize, pageStart } from "../../base/input.js";
import type { Keep } from "../../base/options.js";
import { quotaStep, trim } from "../../base/quota.js";
import type { Sql } from "../../base/tables.js";
import { type AuditEntry, FIELDS, isCall, type Packed, unpack } from "./entry.js";

/** Which entries to read. A text field must match exactly. */
export interface AuditFilter extends Partial<Pick<AuditEntry, (typeof FIELDS)[number]>> {
  /** Leave out calls. */
  decisions?: boolean;
  /** From this time on. */
  since?: number;
  /** Up to this time, not including it. */
  until?: number;
  /** For the next page, pass the last id. */
  before?: number;
  /** @defaultValue 100 */
  limit?: number;
}

// A row packs a run of entries with consecutive ids, `id` being the first, since a row for each costs too much.
// Its owner is `calls` or `decisions`. Each has its own quota, so a flood of calls cannot push a decision out.
export const STEPS = [
  `CREATE TABLE audit (
     id INTEGER PRIMARY KEY, size INTEGER NOT NULL, owner TEXT NOT NULL, earliest INTEGER NOT NULL,
     latest INTEGER NOT NULL, bytes INTEGER NOT NULL, entries TEXT NOT NULL)`,
  quotaStep("audit"),
];

function appendRun(sql: Sql, run: Packed[], owner: string, keep: Keep): void {
  const id = sql("SELECT id + size AS next FROM audit ORDER BY id DESC LIMIT 1").get<{ next: number }>()?.next ?? 1;
  const entries = JSON.stringify(run);
  const times = run.map(([at]) => at);
  const values = [id, run.length, owner, Math.min(...times), Math.max(...times), Buffer.byteLength(entries), entries];
  sql("INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?)").run(...values);
  trim(sql, "audit", owner, keep, id);
}

export function append(sql: Sql, entries: Packed[], keep: Keep): void {
  let start = 0;
  entries.forEach((entry, index) => {
    const next = entries[index + 1];
    if (next && isCall(next) === isCall(entry)) return;
    appendRun(sql, entries.slice(start, index + 1), isCall(entry) ? "calls" : "decisions", keep);
    start = index + 1;
  });
}

export function search(sql: Sql, filter: AuditFilter): AuditEntry[] {
  const [before, limit] = [pageStart(filter.before), pageSize(filter.limit, 100)];
  const since = checkWhole(filter.since ?? 0, "since");
  const until = checkWhole(filter.until ?? Number.MAX_SAFE_INTEGER, "until");
  const given = FIELDS.filter((name) => filter[name] !== undefined);
  const fits = (entry: AuditEntry) =>
    entry.id < before && entry.at >= since && entry.at < until && given.every((name) => entry[name] === filter[name]);

  // SQLite passes over the rows whose text lacks a wanted value, so that few are unpacked.
  const mentions = given.map(() => "AND instr(entries, ?)").join(" ");
  const values = given.map((name) => JSON.stringify(filter[name]));
  const owner = filter.decisions ? "AND owner = 'decisions'" : "";
  const previous = sql(
    `SELECT id, entries FROM audit WHERE id < ? AND latest >= ? AND earliest < ? ${owner} ${mentions} ORDER BY id DESC LIMIT 1`,
  );
  const found: AuditEntry[] = [];
  for (let from = before; found.length < limit; ) {
    const row = previous.get<{ id: number; entries: string }>(from, since, until, ...values);
    if (!row) break;
    const entries = (JSON.parse(row.entries) as Packed[]).map((packed, index) => unpack(row.id + index, packed));
    found.push(...entries.filter(fits).reverse());
    from = row.id;
  }
  return found.slice(0, limit);
}
