import { transaction } from "@vyre/store";
import { type Keep, MB, type ServiceOptions } from "../../base/options.js";
import { openTables } from "../../base/tables.js";
import { createBatch } from "../batch.js";
import { type AuditEntry, type AuditInput, type Packed, pack } from "./entry.js";
import { type AuditFilter, append, STEPS, search } from "./table.js";

/** The log of calls and of the Gate's decisions. */
export interface AuditService {
  /** Never throws. A `call` is written within a tenth of a second, and any other action at once. */
  record(entry: AuditInput): void;
  /** Newest first, including what was only just recorded. */
  list(filter?: AuditFilter): AuditEntry[];
  /** Writes what is buffered. */
  flush(): void;
  /** Writes what is buffered, and ignores later entries. */
  close(): void;
}

/** The options of {@link createAudit}. */
export interface AuditOptions extends ServiceOptions {
  /** For calls, and as much again for decisions. A row is one batch. @defaultValue 200,000 rows and 32 MB */
  keep?: Partial<Keep>;
}

/** Opens the audit log. */
export function createAudit({ db, now = Date.now, onError, keep }: AuditOptions): AuditService {
  const sql = openTables(db, "audit", STEPS);
  const kept = { rows: 200_000, bytes: 32 * MB, ...keep };
  const batch = createBatch<Packed>((entries) => transaction(db, () => append(sql, entries, kept)), onError);

  return {
    flush: batch.flush,
    close: batch.close,
    record(entry) {
      batch.add(pack(now(), entry));
      if (entry.action !== "call") batch.flush();
    },
    list(filter = {}) {
      batch.flush();
      return search(sql, filter);
    },
  };
}
