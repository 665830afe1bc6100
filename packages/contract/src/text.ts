/** Controls, line separators, lone surrogates, and the invisible marks that reorder or hide text. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const SHORT: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/**
 * Makes someone else's text safe to show on one line: what could move the cursor, hide or reorder text is spelled out.
 *
 * @example
 * visible("pay\u001b[2K\nkit"); // pay\u{1b}[2K\nkit
 */
export function visible(text: string): string {
  return text.replace(UNSEEN, (mark) => SHORT[mark] ?? `\\u{${mark.codePointAt(0)?.toString(16)}}`);
}
