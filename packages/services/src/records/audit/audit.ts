import { transaction } from "@vyre/store";
import { MB, type QuotaOptions } from "../../base/options.js";
import { openTables } from "../../base/tables.js";
import { createBatch } from "../batch.js";
import { type AuditEntry, type AuditInput, type Packed, pack } from "./entry.js";
import { type AuditFilter, append, STEPS, search } from "./table.js";

/** The log of calls and of the Gate's decisions. */
export function createAudit({ db, now = Date.now, onError, keep }: QuotaOptions) {
  const sql = openTables(db, "audit", STEPS);
  // For calls, and as much again for decisions. A row is one batch.
  const kept = { rows: 200_000, bytes: 32 * MB, ...keep };
  const batch = createBatch<Packed>((entries) => transaction(db, () => append(sql, entries, kept)), onError);

  return {
    /** Writes what is buffered. */
    flush: batch.flush,
    /** Writes what is buffered, and ignores later entries. */
    close: batch.close,
    /** Never throws. A `call` is written within a tenth of a second, and any other action at once. */
    record(entry: AuditInput): void {
      batch.add(pack(now(), entry));
      if (entry.action !== "call") batch.flush();
    },
    /** Newest first, including what was only just recorded. */
    list(filter: AuditFilter = {}): AuditEntry[] {
      batch.flush();
      return search(sql, filter);
    },
  };
}
