import type { Sql } from "../base/tables.js";

/** Takes one place in the budget of the local day, if one is left. */
export function takeFromBudget(sql: Sql, budget: number, at: number): boolean {
  const date = new Date(at);
  const day = `${date.getFullYear()}-${date.getMonth() + 1}-${date.getDate()}`;
  const used = sql("SELECT used FROM notices_budget WHERE day = ?").get<{ used: number }>(day)?.used ?? 0;
  if (used >= budget) return false;
  sql("INSERT OR REPLACE INTO notices_budget VALUES (1, ?, ?)").run(day, used + 1);
  return true;
}
