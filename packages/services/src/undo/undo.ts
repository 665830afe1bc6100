import { type UndoInput, VyreError } from "@vyre/contract";
import { transaction } from "@vyre/store";
import { badInput, checkName, checkWhole, pageSize, pageStart } from "../base/input.js";
import { DAY_MS, MB, type QuotaOptions } from "../base/options.js";
import { trim } from "../base/quota.js";
import { openTables } from "../base/tables.js";
import { callsJson, STEPS, type StoredUndo, toUndoEntry, type UndoEntry, type UndoOutcome } from "./table.js";

const KEPT_MS = 30 * DAY_MS;
const OUTCOMES: readonly UndoOutcome[] = ["done", "failed", "unknown", "not_run"];
const WHY_NOT = {
  running: "is being undone now",
  done: "was already undone",
  failed: "was tried, and its inverse failed",
  unknown: "was tried, and its inverse may have run",
};

/** The inverses of what tools did in the last 30 days. Each runs at most once. */
export function createUndo({ db, now = Date.now, keep }: QuotaOptions) {
  const sql = openTables(db, "undo", STEPS);
  const kept = { rows: 100_000, bytes: 64 * MB, ...keep };
  const oldest = () => now() - KEPT_MS;
  db.exec("UPDATE undo SET state = 'unknown' WHERE state = 'running'");

  function get(id: number): UndoEntry | undefined {
    const row = sql("SELECT * FROM undo WHERE id = ? AND at > ?").get<StoredUndo>(checkWhole(id, "the id"), oldest());
    return row && toUndoEntry(row);
  }

  return {
    get,
    /** Stores an entry. That the inverse is the module's own tool, and not outward, is for the host to check. */
    record(module: string, entry: UndoInput): UndoEntry {
      const [owner, at, calls] = [checkName(module, "the module"), now(), callsJson(entry)];
      return transaction(db, () => {
        sql("DELETE FROM undo WHERE id IN (SELECT id FROM undo WHERE at <= ? LIMIT 32)").run(oldest());
        const insert = sql("INSERT INTO undo VALUES (NULL, ?, ?, 'ready', ?, ?)");
        const id = Number(insert.run(owner, at, Buffer.byteLength(calls), calls).lastInsertRowid);
        trim(sql, "undo", owner, kept, id);
        return toUndoEntry({ id, owner, at, state: "ready", calls });
      });
    },
    /** Newest first, in every state, 50 by default. For the next page, pass the last id as `before`. */
    list({ module, before, limit }: { module?: string; before?: number; limit?: number } = {}): UndoEntry[] {
      const [where, values] = module === undefined ? ["", []] : ["AND owner = ?", [checkName(module, "module")]];
      return sql(`SELECT * FROM undo WHERE id < ? AND +at > ? ${where} ORDER BY id DESC LIMIT ?`)
        .all<StoredUndo>(pageStart(before), oldest(), ...values, pageSize(limit, 50))
        .map(toUndoEntry);
    },
    /**
     * Takes the sole right to run an inverse, in one guarded write. Run it, then call `settle`.
     *
     * @throws `not_found`, or `already_claimed`.
     */
    claim(id: number): UndoEntry {
      const entry = get(id);
      if (!entry) {
        throw new VyreError("not_found", `there is no undo entry ${id} in the last 30 days. See: vyre undo list`);
      }
      const { changes } = sql("UPDATE undo SET state = 'running' WHERE id = ? AND state = 'ready'").run(id);
      if (changes > 0) return { ...entry, state: "running" };
      const why = WHY_NOT[entry.state === "ready" ? "running" : entry.state];
      throw new VyreError(
        "already_claimed",
        `undo entry ${id} ${why}. An inverse runs once: check ${entry.module} itself`,
      );
    },
    /** Records how a claimed inverse ended. An entry that is not `running` is left as it is. */
    settle(id: number, outcome: UndoOutcome): void {
      if (!OUTCOMES.includes(outcome)) throw badInput(`the outcome must be one of ${OUTCOMES.join(", ")}`);
      const state = outcome === "not_run" ? "ready" : outcome;
      sql("UPDATE undo SET state = ? WHERE id = ? AND state = 'running'").run(state, checkWhole(id, "the id"));
    },
    /** Forgets a module's entries. */
    removeModule: (module: string): void => void sql("DELETE FROM undo WHERE owner = ?").run(module),
  };
}
