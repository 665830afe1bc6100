import { visible } from "@vyre/contract";

/** `1 problem`, `2 problems`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A moment in local time, to the second. */
export function moment(at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace("T", " ");
}

/** Dollars, with more digits when cents would hide the amount. */
export const dollars = (usd: number): string => `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;

/** A value as JSON on one line, safe to print. */
export const inline = (value: unknown): string => visible(JSON.stringify(value) ?? "");

/** The start of a value, for a table. */
export function glimpse(value: unknown, length = 60): string {
  const text = JSON.stringify(value) ?? "";
  return text.length > length ? `${text.slice(0, length - 3)}...` : text;
}

/** Text of several lines, each safe to print. */
export const visibleLines = (text: string): string[] =>
  text.trimEnd().replaceAll("\t", "  ").split(/\r?\n/).map(visible);

/** A word as a shell reads it back, for a command that the person may copy. */
export const quoted = (word: string): string =>
  visible(/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
