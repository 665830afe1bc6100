import { isRecord, visible } from "@vyre/contract";
import type { Session } from "../frame/session.js";
import { columns, paragraph } from "../terminal/layout.js";
import { inline } from "../terminal/words.js";

/** A label with its lines, or with a value to show field by field. A row with no lines is left out. */
export type Row = { label: string; tone?: "warn" } & ({ lines: (string | false | undefined)[] } | { fields: unknown });

/** What the person decides on. None of its text needs to be safe yet. */
export interface Card {
  title: string;
  subtitle?: string;
  /** Rows, in groups with a blank line between them. */
  groups: Row[][];
  footer?: string;
}

const LONGEST_ALIGNED_KEY = 24;
const PLAIN_KEY = /^[\w-]+$/;

/** Every leaf of a value with its path. Strings keep their quotes, so that none can pass for a line of the card. */
function leaves(value: unknown, path: string): [string, string][] {
  if (Array.isArray(value) && value.some((item) => typeof item === "object")) {
    return value.flatMap((item, at) => leaves(item, `${path}[${at}]`));
  }
  if (!isRecord(value) || Object.keys(value).length === 0) return [[path, inline(value)]];
  return Object.entries(value).flatMap(([key, inner]) => {
    return leaves(inner, PLAIN_KEY.test(key) ? `${path}${path && "."}${key}` : `${path}[${inline(key)}]`);
  });
}

function fieldLines(value: unknown, width: number): string[] {
  const all = leaves(value, "");
  const isRagged = all.some(([path]) => path === "" || path.length > Math.min(LONGEST_ALIGNED_KEY, width - 26));
  if (!isRagged) return columns(all, width, "");
  return all.flatMap(([path, text]) => paragraph(path ? `${path}: ${text}` : text, width));
}

/** Draws a card. Nothing is cut, and every line starts with the card's own edge. */
export function drawCard({ paint, width }: Session, { title, subtitle, groups, footer }: Card): string[] {
  const inner = width - 2;
  const shown = groups
    .map((rows) => rows.filter((row) => "fields" in row || row.lines.some(Boolean)))
    .filter((rows) => rows.length > 0);
  const pad = Math.max(0, ...shown.flat().map(({ label }) => label.length)) + 2;
  const wrapped = (text: string | false | undefined, room: number) => (text ? paragraph(visible(text), room) : []);

  const drawRow = (row: Row): string[] => {
    const room = inner - pad;
    const lines = "fields" in row ? fieldLines(row.fields, room) : row.lines.flatMap((line) => wrapped(line, room));
    const label = (row.tone ? paint.warn : paint.quiet)(row.label.padEnd(pad));
    return lines.map((line, at) => (at === 0 ? label : " ".repeat(pad)) + line);
  };
  const lines = [
    ...wrapped(title, inner).map(paint.strong),
    ...wrapped(subtitle, inner),
    ...shown.flatMap((rows) => ["", ...rows.flatMap(drawRow)]),
    ...(footer ? ["", ...wrapped(footer, inner)] : []),
  ];
  const edge = (at: number) => paint.quiet(at === 0 ? "╭" : at === lines.length - 1 ? "╰" : "│");
  return lines.map((line, at) => (line ? `${edge(at)} ${line}` : edge(at)));
}
