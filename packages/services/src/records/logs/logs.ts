import { transaction } from "@vyre/store";
import { badInput, checkName, checkWhole, pageSize } from "../../base/input.js";
import { MB, type QuotaOptions } from "../../base/options.js";
import { quotaStep, trim } from "../../base/quota.js";
import { openTables } from "../../base/tables.js";
import { createBatch } from "../batch.js";
import { LEVELS, type LogEntry, type LogLevel, wordsJson } from "./line.js";

/** Which lines to read. */
export interface LogFilter {
  /** To follow a log, pass the last id that was read. Without it, the newest lines are given. */
  after?: number;
  /** This level and the more serious ones. */
  level?: LogLevel;
  /** @defaultValue 200 */
  limit?: number;
}

type Line = [owner: string, at: number, level: number, words: string];

const STEPS = [
  `CREATE TABLE logs (
     id INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, at INTEGER NOT NULL, level INTEGER NOT NULL,
     bytes INTEGER NOT NULL, words TEXT NOT NULL)`,
  quotaStep("logs"),
];

/** Each module's log. */
export function createLogs({ db, now = Date.now, onError, keep }: QuotaOptions) {
  const sql = openTables(db, "logs", STEPS);
  const kept = { rows: 5000, bytes: 2 * MB, ...keep };

  function append(lines: Line[]): void {
    const newest = new Map<string, number>();
    const insert = sql("INSERT INTO logs VALUES (NULL, ?, ?, ?, ?, ?)");
    for (const [owner, at, level, words] of lines) {
      newest.set(owner, Number(insert.run(owner, at, level, Buffer.byteLength(words), words).lastInsertRowid));
    }
    for (const [owner, id] of newest) trim(sql, "logs", owner, kept, id);
  }
  const batch = createBatch<Line>((lines) => transaction(db, () => append(lines)), onError);

  return {
    /** Writes what is buffered. */
    flush: batch.flush,
    /** Writes what is buffered, and ignores later lines. */
    close: batch.close,
    /** Buffers a line. Whatever it holds is taken: long text is cut, and an unknown level is `info`. */
    write(module: string, level: LogLevel, message: unknown, extra?: unknown): void {
      const rank = LEVELS.indexOf(LEVELS.includes(level) ? level : "info");
      batch.add([checkName(module, "the module"), now(), rank, wordsJson(message, extra)]);
    },
    /** Oldest first, including what was only just written. */
    read(module: string, { after, level = "debug", limit }: LogFilter = {}): LogEntry[] {
      if (!LEVELS.includes(level)) throw badInput(`level must be one of ${LEVELS.join(", ")}`);
      batch.flush();
      const order = after === undefined ? "DESC" : "ASC";
      const values = [checkName(module, "the module"), checkWhole(after ?? 0, "after"), LEVELS.indexOf(level)];
      return sql(`SELECT * FROM logs WHERE owner = ? AND id > ? AND level >= ? ORDER BY id ${order} LIMIT ?`)
        .all<{ id: number; at: number; level: number; words: string }>(...values, pageSize(limit, 200))
        .sort((a, b) => a.id - b.id)
        .map((row) => ({ id: row.id, module, at: row.at, level: LEVELS[row.level], ...JSON.parse(row.words) }));
    },
    /** Forgets a module's log. */
    removeModule(module: string): void {
      batch.discard(([owner]) => owner === module);
      sql("DELETE FROM logs WHERE owner = ?").run(module);
    },
  };
}
