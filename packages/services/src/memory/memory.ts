import { type MemoryInput, VyreError } from "@vyre/contract";
import { transaction } from "@vyre/store";
import { checkName, checkString, checkWhole, optionalName, pageSize, pageStart } from "../base/input.js";
import { MB, type QuotaOptions } from "../base/options.js";
import { heldBy } from "../base/quota.js";
import { openTables } from "../base/tables.js";
import type { Announcer } from "../events/events.js";
import { checkMemory, type MemoryRow, STEPS, type StoredMemory, toMemoryRow } from "./table.js";
import { toIndexed, toQuery } from "./words.js";

/** Which rows to read. */
export interface MemoryFilter {
  module?: string;
  kind?: string;
  project?: string;
  /** @defaultValue 50 */
  limit?: number;
}

/** The options of {@link createMemory}. */
export interface MemoryOptions extends QuotaOptions {
  /** Gets `memory.written {id, kind, from, project, source_ref}`. */
  events?: Announcer;
}

function conditions({ module, kind, project }: MemoryFilter): { where: string; values: string[] } {
  const given = Object.entries({
    owner: optionalName(module, "module"),
    kind: optionalName(kind, "kind"),
    project: optionalName(project, "project"),
  }).filter((pair): pair is [string, string] => pair[1] !== undefined);
  return { where: given.map(([column]) => `AND ${column} = ?`).join(" "), values: given.map(([, value]) => value) };
}

/** What modules remember, with full-text search. */
export function createMemory({ db, now = Date.now, events, keep }: MemoryOptions) {
  const sql = openTables(db, "memory", STEPS);
  const kept = { rows: 100_000, bytes: 64 * MB, ...keep };

  function write(owner: string, input: MemoryInput): MemoryRow {
    const { kind, text, subject = "", project = null, source_ref = null } = input;
    const written = JSON.stringify(input);
    const ref = source_ref && JSON.stringify(source_ref);
    const old = sql("SELECT * FROM memory WHERE owner = ? AND ref = ?").get<StoredMemory>(owner, ref);
    if (old?.written === written) return toMemoryRow(old);

    if (old) sql("DELETE FROM memory WHERE id = ?").run(old.id);
    const at = now();
    const values = [old?.id ?? null, owner, at, kind, project, ref, Buffer.byteLength(written), written];
    const id = Number(sql("INSERT INTO memory VALUES (?, ?, ?, ?, ?, ?, ?, ?)").run(...values).lastInsertRowid);
    sql("INSERT INTO memory_words (rowid, words) VALUES (?, ?)").run(id, toIndexed(`${subject} ${text}`));
    const { held, bytes } = heldBy(sql, "memory", owner);
    if (held > kept.rows || bytes > kept.bytes) {
      const fix = "Replace rows by their source_ref, or have the person forget some";
      throw new VyreError(
        "limit",
        `${owner} is at its limit of ${kept.rows} rows or ${kept.bytes / MB} MB of memory, so nothing was written. ${fix}`,
      );
    }

    const row = toMemoryRow({ id, owner, at, written });
    events?.emit(
      "memory",
      "memory.written",
      { id, kind, from: row.from, project, source_ref },
      { project: input.project },
      owner,
    );
    return row;
  }

  return {
    /**
     * Stores a row. The same writer and `source_ref` replace that row; an exact repeat changes and emits nothing.
     * @throws `limit` past the module's quota. No row ever goes to make room.
     */
    write: (module: string, input: MemoryInput): MemoryRow =>
      transaction(db, () => write(checkName(module, "the module"), checkMemory(input))),
    /** Newest first. For the next page, pass the last id as `before`. */
    list(filter: MemoryFilter & { before?: number } = {}): MemoryRow[] {
      const { where, values } = conditions(filter);
      return sql(`SELECT * FROM memory WHERE id < ? ${where} ORDER BY id DESC LIMIT ?`)
        .all<StoredMemory>(pageStart(filter.before), ...values, pageSize(filter.limit, 50))
        .map(toMemoryRow);
    },
    /** The rows that hold all the words, best first. Nothing in `words` is query syntax. */
    search(words: string, filter: MemoryFilter = {}): MemoryRow[] {
      const query = toQuery(checkString(words, "the search", 4096));
      const { where, values } = conditions(filter);
      if (query === "") return [];
      return sql(
        `SELECT memory.* FROM memory_words CROSS JOIN memory ON memory.id = memory_words.rowid
         WHERE memory_words MATCH ? ${where} ORDER BY rank, id DESC LIMIT ?`,
      )
        .all<StoredMemory>(query, ...values, pageSize(filter.limit, 50))
        .map(toMemoryRow);
    },
    /** Removes a row, and says whether there was one. */
    forget: (id: number): boolean =>
      sql("DELETE FROM memory WHERE id = ?").run(checkWhole(id, "the memory's id")).changes > 0,
    /** Forgets everything that a module wrote. */
    removeModule: (module: string): void => void sql("DELETE FROM memory WHERE owner = ?").run(module),
  };
}
