import widthOf from "fast-string-width";
import loadWrap from "./load-wrap.cjs";

const GAP = "  ";
const NARROWEST = 24;

/** Breaks a text to a width. Nothing is dropped, and a pipe, whose width is infinite, gets it whole. */
export function paragraph(text: string, width: number): string[] {
  if (text.length * 2 <= width) return [text];
  return loadWrap().wrapAnsi(text, Math.max(width, NARROWEST), { hard: true }).split("\n");
}

/** Aligns rows of cells that are safe to print. The last cell of a row wraps under itself. */
export function columns(rows: readonly (readonly string[])[], width: number, indent = GAP): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [at, cell] of row.slice(0, -1).entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  }
  return rows.flatMap((row) => {
    const cells = row.slice(0, -1).map((cell, at) => cell + " ".repeat((widths[at] ?? 0) - widthOf(cell)) + GAP);
    const lead = indent + cells.join("");
    const last = row.at(-1) ?? "";
    const room = width - widthOf(lead);
    const [first = "", ...more] = room < NARROWEST ? [last] : paragraph(last, room);
    return [(lead + first).trimEnd(), ...more.map((line) => " ".repeat(widthOf(lead)) + line)];
  });
}
