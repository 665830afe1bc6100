import { visible } from "@vyre/contract";
import type { Session } from "../frame/session.js";
import { columns, paragraph } from "../terminal/layout.js";

interface Field {
  path: string;
  value: string;
}

/** A statement in Vyre's words, with the module's own beside it. */
interface Item {
  text: string;
  quote?: string;
}

type Beside = { lines: (string | false | undefined)[] } | { fields: Field[] };

/** A label with lines or fields beside it, or a heading with items under it. An empty one is left out. */
export type Row = { label: string; warn?: boolean } & (Beside | { items: Item[] });

/** What the person decides on. None of its text needs to be safe yet. */
interface Card {
  title: string;
  subtitle?: string;
  /** Rows, in groups with a blank line between them. */
  groups: Row[][];
  footer?: string;
}

const LONGEST_ALIGNED_PATH = 24;

const wrapped = (text: string | false | undefined, width: number) => (text ? paragraph(visible(text), width) : []);
const contentOf = (row: Row): unknown[] => ("items" in row ? row.items : "fields" in row ? row.fields : row.lines);

function fieldLines(fields: Field[], width: number): string[] {
  const all = fields.map(({ path, value }) => [visible(path), visible(value)] as const);
  const longest = Math.min(LONGEST_ALIGNED_PATH, width / 3);
  if (all.every(([path]) => path !== "" && path.length <= longest)) return columns(all, width, "");
  return all.flatMap(([path, value]) => paragraph(path ? `${path}: ${value}` : value, width));
}

/** The quotation is always under its statement and set further in, so that it cannot pass for one. */
function itemLines({ paint }: Session, { text, quote }: Item, width: number): string[] {
  const own = wrapped(text, width - 4).map((line, at) => `${at === 0 ? "  - " : "    "}${line}`);
  return [...own, ...wrapped(quote && `"${quote}"`, width - 6).map((line) => `      ${paint.quiet(line)}`)];
}

/** Draws a card. Nothing is cut, and every line starts with the card's own edge. */
export function drawCard(session: Session, { title, subtitle, groups, footer }: Card): string[] {
  const { paint } = session;
  const width = session.width - 2;
  const shown = groups
    .map((rows) => rows.filter((row) => contentOf(row).some(Boolean)))
    .filter((rows) => rows.length > 0);
  const pad = Math.max(0, ...shown.flat().map((row) => ("items" in row ? 0 : row.label.length))) + 2;

  function drawRow(row: Row): string[] {
    if ("items" in row) {
      const heading = wrapped(row.label, width).map((line) => paint.strong(row.warn ? paint.warn(line) : line));
      return [...heading, ...row.items.flatMap((item) => itemLines(session, item, width))];
    }
    const room = width - pad;
    const lines = "fields" in row ? fieldLines(row.fields, room) : row.lines.flatMap((line) => wrapped(line, room));
    const label = (row.warn ? paint.warn : paint.quiet)(row.label.padEnd(pad));
    return lines.map((line, at) => (at === 0 ? label : " ".repeat(pad)) + line);
  }

  const lines = [
    ...wrapped(title, width).map(paint.strong),
    ...wrapped(subtitle, width).map(paint.quiet),
    ...shown.flatMap((rows) => ["", ...rows.flatMap(drawRow)]),
    ...(footer ? ["", ...wrapped(footer, width)] : []),
  ];
  const edge = (at: number) => paint.quiet(at === 0 ? "╭" : at === lines.length - 1 ? "╰" : "│");
  return lines.map((line, at) => (line ? `${edge(at)} ${line}` : edge(at)));
}
