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

/** A JSON value with U+FFFD for each half of a cut emoji. Model APIs refuse a request that holds such a half. */
export function wellFormed<Value>(value: Value): Value {
  // JSON.stringify escapes a surrogate only when it stands alone.
  const json: string | undefined = JSON.stringify(value);
  if (!json?.includes("\\ud")) return value;
  return JSON.parse(json.replace(/\\(\\|ud[89a-f]..)/g, (whole, what) => (what === "\\" ? whole : "\ufffd")));
}
