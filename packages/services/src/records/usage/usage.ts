import type { ModuleStatus } from "@vyre/contract";
import { transaction } from "@vyre/store";
import type { ServiceOptions } from "../../base/options.js";
import { openTables } from "../../base/tables.js";
import { createBatch } from "../batch.js";

type Use = ModuleStatus["use"];

const STEPS = [
  "CREATE TABLE usage (module TEXT PRIMARY KEY, calls INTEGER NOT NULL, last_used INTEGER NOT NULL) WITHOUT ROWID",
];

/** How much each module is used. Counts live in memory and reach the disk within a tenth of a second. */
export function createUsage({ db, now = Date.now, onError }: ServiceOptions) {
  const sql = openTables(db, "usage", STEPS);
  const stored = sql("SELECT module, calls, last_used AS lastUsed FROM usage").all<Use & { module: string }>();
  const counts = new Map(stored.map(({ module, ...use }) => [module, use]));
  const unsaved = new Set<string>();
  /** The `use` of a row of `ctx.modules.status()`. */
  const of = (module: string): Use => ({ calls: 0, lastUsed: null, ...counts.get(module) });

  const batch = createBatch<string>((modules) => {
    transaction(db, () => {
      for (const module of modules) {
        const { calls, lastUsed } = of(module);
        sql("INSERT OR REPLACE INTO usage VALUES (?, ?, ?)").run(module, calls, lastUsed);
      }
    });
    unsaved.clear();
  }, onError);

  return {
    of,
    /** Writes the counts that changed. */
    flush: batch.flush,
    /** Writes the counts that changed, and no later ones. */
    close: batch.close,
    /** Counts one call to an installed module. */
    count(module: string): void {
      counts.set(module, { calls: (counts.get(module)?.calls ?? 0) + 1, lastUsed: now() });
      if (unsaved.has(module)) return;
      unsaved.add(module);
      batch.add(module);
    },
    /** Forgets a module's count. */
    removeModule(module: string): void {
      sql("DELETE FROM usage WHERE module = ?").run(module);
      batch.discard((each) => each === module);
      unsaved.delete(module);
      counts.delete(module);
    },
  };
}
