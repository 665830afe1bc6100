import type { Tip } from "@vyre/contract";
import { checkName } from "../base/input.js";
import type { ServiceOptions } from "../base/options.js";
import { openTables } from "../base/tables.js";

const STEPS = [
  "CREATE TABLE tips_shown (module TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (module, id)) WITHOUT ROWID",
];

/** Remembers which tips the person has seen. */
export function createTips({ db }: ServiceOptions) {
  const sql = openTables(db, "tips", STEPS);
  const markShown = (module: string, { id }: Tip): boolean =>
    sql("INSERT OR IGNORE INTO tips_shown VALUES (?, ?)").run(
      checkName(module, "the module"),
      checkName(id, "the tip's id"),
    ).changes > 0;

  return {
    /**
     * Gives the first of a module's tips that fits and has not been shown, and marks it as shown.
     * A tip that names no surfaces fits every surface, and one that names no trigger fits every trigger.
     */
    take: (
      module: string,
      tips: readonly Tip[],
      { surface, trigger }: { surface?: string; trigger?: string } = {},
    ): Tip | undefined =>
      tips
        .filter((tip) => !surface || !tip.surfaces?.length || tip.surfaces.includes(surface))
        .filter((tip) => !trigger || !tip.trigger || tip.trigger === trigger)
        .find((tip) => markShown(module, tip)),
    /** Lets a module's tips show again. */
    removeModule: (module: string): void => void sql("DELETE FROM tips_shown WHERE module = ?").run(module),
  };
}
