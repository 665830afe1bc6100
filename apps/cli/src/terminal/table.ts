import { visible } from "@vyre/contract";
import type { Session } from "../frame/session.js";
import { columns } from "./layout.js";

type Cell = string | number | undefined;

/**
 * An aligned table with a heading for each key of `cells`. Every cell is made visible here.
 *
 * @param empty What to say instead when there are no rows.
 */
export function table<Row>(
  { paint, width }: Session,
  rows: readonly Row[],
  cells: Record<string, (row: Row) => Cell>,
  empty: string,
): string[] {
  if (rows.length === 0) return [empty];
  const filled = Object.entries(cells).filter(([, cell]) => rows.some((row) => (cell(row) ?? "") !== ""));
  const heading = filled.map(([title]) => paint.quiet(title.toUpperCase()));
  const body = rows.map((row) => filled.map(([, cell]) => visible(String(cell(row) ?? ""))));
  return columns([heading, ...body], width, "");
}
