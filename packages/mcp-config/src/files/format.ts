/** The keys that lead to a value. */
export type Path = readonly string[];

/** A file format whose text can be edited in place. Whatever is not edited stays, comments and layout included. */
export interface Format {
  /** @throws An error with `line` and `column` where the text is not of this format. */
  parse(text: string): unknown;
  /** Adds a key that is not there yet, and any parents that it lacks. */
  add(text: string, path: Path, value: object): string;
  remove(text: string, path: Path): string;
}

/** The line break that a text uses. */
export const lineBreak = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");

/** Cuts a range out. If only a comment is left on its last line, and nothing on its first, the lines go too. */
export function cut(text: string, start: number, end: number): string {
  const lineStart = start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1;
  const rest = /^[ \t]*((\/\/|#).*)?(\r?\n|$)/.exec(text.slice(end));
  const wholeLines = rest && text.slice(lineStart, start).trim() === "";
  return wholeLines
    ? text.slice(0, lineStart) + text.slice(end + rest[0].length)
    : text.slice(0, start) + text.slice(end);
}
