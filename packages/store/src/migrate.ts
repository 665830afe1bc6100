import { type Database, VyreError } from "@vyre/contract";
import { statementVerbs } from "./tokens.js";
import { transaction } from "./transaction.js";

/** Whose steps these are. */
export interface MigrateOptions {
  /** Each owner has its own list of steps, so several can share a database. */
  owner: string;
  /** For a module's steps: every table that a step creates or renames must start with this, such as `"bakery_"`. */
  prefix?: string;
}

const LEDGER = "_vyre_migrations";
const LEDGER_FORMAT = 1;
const OUTSIDE_A_STEP = new Set(["BEGIN", "COMMIT", "END", "ROLLBACK", "SAVEPOINT", "RELEASE", "ATTACH", "VACUUM"]);
const NOTHING_CHANGED = "The data was not changed";

function tableNames(db: Database): string[] {
  const tables = db.prepare("SELECT name FROM main.sqlite_schema WHERE type = 'table'").all<{ name: string }>();
  return tables.map(({ name }) => name);
}

function stepsThatRan(db: Database, owner: string): string[] {
  if (!tableNames(db).includes(LEDGER)) return [];
  const rows = db
    .prepare(`SELECT * FROM main.${LEDGER} WHERE owner = ? ORDER BY step`)
    .all<{ format: number; sql: string }>(owner);
  if (rows.some(({ format }) => format > LEDGER_FORMAT)) throw newerFormat(owner);
  return rows.map(({ sql }) => sql);
}

function newerFormat(owner: string): VyreError {
  return new VyreError("newer_format", `a newer Vyre wrote the ${owner} tables. ${NOTHING_CHANGED}. Update Vyre`);
}

function checkHistory(ran: string[], steps: readonly string[], { owner, prefix }: MigrateOptions): void {
  const index = ran.findIndex((sql, at) => sql !== steps[at]);
  if (index === -1) return;
  const isRemoved = index >= steps.length;
  if (isRemoved && prefix === undefined) throw newerFormat(owner);
  throw new VyreError(
    "migration_changed",
    `migration step ${index + 1} of ${owner} was ${isRemoved ? "removed" : "edited"} after it ran. ` +
      `${NOTHING_CHANGED}. Put the step back as it was, and add a new step for the change`,
  );
}

function runStep(db: Database, sql: string, step: number, { owner, prefix }: MigrateOptions): void {
  const verb = statementVerbs(sql).find((word) => OUTSIDE_A_STEP.has(word));
  if (verb) throw new Error(`it uses ${verb}, but each step is already one transaction. Remove that statement`);
  if (sql.includes("\0")) throw new Error("it holds a NUL character. Remove it");
  transaction(db, () => {
    db.exec(`CREATE TABLE IF NOT EXISTS main.${LEDGER} (
      owner TEXT NOT NULL, step INTEGER NOT NULL, format INTEGER NOT NULL, sql TEXT NOT NULL, PRIMARY KEY (owner, step)
    ) WITHOUT ROWID`);
    db.prepare(`INSERT INTO main.${LEDGER} VALUES (?, ?, ?, ?)`).run(owner, step, LEDGER_FORMAT, sql);
    const before = new Set(tableNames(db));
    db.exec(sql);
    const stray = tableNames(db).find((name) => !before.has(name) && !isAllowed(name, prefix));
    if (stray !== undefined) throw new Error(`table "${stray}" must start with "${prefix}". Rename it`);
    if (stepsThatRan(db, owner).length !== step) throw new Error(`it changes ${LEDGER}. Leave that table alone`);
  });
}

/** SQLite adds tables of its own, for AUTOINCREMENT and ANALYZE, and lets nobody else use their prefix. */
function isAllowed(table: string, prefix = ""): boolean {
  return table.startsWith("sqlite_") || table.toLowerCase().startsWith(prefix.toLowerCase());
}

/**
 * Runs the steps that have not run yet, in order, each as one transaction. Steps are numbered from 1.
 *
 * @throws `migration_changed` when a step that ran was edited or removed, and `migration_failed` when a new one fails
 * or breaks a rule. Without a `prefix`, more steps on disk than in `steps` is `newer_format`.
 * @example
 * migrate(db, ["CREATE TABLE bakery_orders (id INTEGER PRIMARY KEY)"], { owner: "bakery", prefix: "bakery_" });
 */
export function migrate(db: Database, steps: readonly string[], options: MigrateOptions): void {
  const { owner } = options;
  if (!Array.isArray(steps) || [...steps].some((sql) => typeof sql !== "string")) {
    throw new VyreError("bad_input", `the migrations of ${owner} are not a list of SQL strings. Pass one per step`);
  }
  const ran = stepsThatRan(db, owner);
  checkHistory(ran, steps, options);
  for (const [index, sql] of steps.entries()) {
    try {
      if (index >= ran.length) runStep(db, sql, index + 1, options);
    } catch (cause) {
      if (cause instanceof VyreError) throw cause;
      const message = `migration step ${index + 1} of ${owner} failed and was undone: ${(cause as Error).message}`;
      throw new VyreError("migration_failed", message, { cause });
    }
  }
}
