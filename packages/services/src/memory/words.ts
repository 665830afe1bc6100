const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
/** Scripts that put no spaces between words. Each character is indexed alone, and searched for as a phrase. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/gu;
const MAX_WORDS = 32;

const wordsOf = (text: string): string[] =>
  (text.normalize("NFKC").match(WORD) ?? []).map((word) => word.replace(UNSPACED, " $& ").trim());

/** What the index is given for a text. */
export function toIndexed(text: string): string {
  return wordsOf(text).join(" ");
}

/** An FTS5 query for rows that hold every word or a longer form of it. Only quoted letters and digits reach SQLite. */
export function toQuery(words: string): string {
  return wordsOf(words)
    .slice(0, MAX_WORDS)
    .map((word) => `"${word}"*`)
    .join(" ");
}
