/** One line of the table: our figure, the figure it is held against, and the bound on their ratio. */
export interface Row {
  measure: string;
  unit: string;
  ours: number;
  /** The peer's figure, unless `measure` names another. */
  base: number;
  target?: { atMost: number } | { atLeast: number };
}

type Verdict = "pass" | "miss" | "";

export function verdictOf({ ours, base, target }: Row): Verdict {
  if (!target) return "";
  const ratio = ours / base;
  // A figure of zero or less is a broken measurement, however good its ratio looks.
  const holds = ours > 0 && base > 0 && ("atMost" in target ? ratio <= target.atMost : ratio >= target.atLeast);
  return holds ? "pass" : "miss";
}

const figure = (value: number): string => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

function line(measure: string, ...cells: string[]): string {
  const widths = [12, 12, 7, 14, 6];
  return [measure.padEnd(58), ...cells.map((cell, index) => cell.padStart(widths[index] ?? 0))].join(" ").trimEnd();
}

export const HEADING = line("Measure", "Vyre", "Against", "Ratio", "Target");

export function format(row: Row): string {
  const { measure, unit, ours, base, target } = row;
  const bound = !target ? "" : "atMost" in target ? `at most ${target.atMost}x` : `at least ${target.atLeast}x`;
  const [mine, theirs] = [`${figure(ours)} ${unit}`, `${figure(base)} ${unit}`];
  return line(measure, mine, theirs, `${(ours / base).toFixed(2)}x`, bound, verdictOf(row));
}
