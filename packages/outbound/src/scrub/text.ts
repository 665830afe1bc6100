import { ESCAPES, type Span, spansBeforeUndoing } from "./escapes.js";
import { formsOf } from "./forms.js";

/** What stands in place of a secret. */
const REDACTED = "[redacted]";

/** How many layers of escaping are seen through, such as a URL inside JSON. */
const LAYERS = 2;
const OPENING_LENGTH = 12;
/** A password such as this could be a part of an ordinary word or number. */
const ORDINARY = /^(\p{L}{1,19}|\d{1,15})$/u;
/** The start of ASCII in UTF-16 of either byte order, when its bytes are read one by one. */
const WIDE = /[^\0](?:\0[^\0]){7}/g;

const isWhole = (text: string, start: number, end: number): boolean =>
  !/\w/.test(text.charAt(start - 1) + text.charAt(end));

function redact(text: string, spans: Span[]): string {
  let [result, done] = ["", 0];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= done) result += text.slice(done, start) + REDACTED;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

/** Rewrites each run of UTF-16. A pattern that matched a whole run would overflow the stack on a long one. */
function eachWide(text: string, rewrite: (run: string) => string): string {
  const starts = new RegExp(WIDE);
  let [result, done] = ["", 0];
  for (let found = starts.exec(text); found; found = starts.exec(text)) {
    let end = starts.lastIndex;
    while (text[end] === "\0" && text.charCodeAt(end + 1) > 0) end += 2;
    result += text.slice(done, found.index) + rewrite(text.slice(found.index, end));
    [done, starts.lastIndex] = [end, end];
  }
  return result + text.slice(done);
}

/**
 * Makes a function that replaces each secret with `[redacted]`, however it is spelled, and nothing else.
 * It takes text, or bytes read as Latin-1.
 */
export function redactor(given: readonly string[]): (text: string) => string {
  const secrets = given.filter((secret) => secret !== "");
  if (secrets.length === 0) return (text) => text;
  const shouted = secrets.filter((secret) => !ORDINARY.test(secret)).map((secret) => secret.toUpperCase());
  const forms = [...new Set([...secrets.flatMap(formsOf), ...shouted])];
  const words = new Set(
    secrets.filter((secret) => ORDINARY.test(secret)).flatMap((word) => [word, word.toLowerCase()]),
  );
  const shortest = forms.reduce((least, form) => Math.min(least, form.length), Number.POSITIVE_INFINITY);
  // One pass over the text clears nearly all of it, however long the secrets are.
  const openings = new Set(forms.map((form) => form.slice(0, OPENING_LENGTH).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")));
  const anyOpening = new RegExp([...openings].join("|"));

  function find(text: string, layers: number): Span[] {
    let spans: Span[] = [];
    if (anyOpening.test(text)) {
      for (const form of forms) {
        for (let at = text.indexOf(form); at !== -1; at = text.indexOf(form, at + form.length)) {
          if (!words.has(form) || isWhole(text, at, at + form.length)) spans.push([at, at + form.length]);
        }
      }
    }
    if (layers === 0) return spans;
    for (const escaping of ESCAPES) {
      if (!text.includes(escaping.sign)) continue;
      const undone = text.replace(escaping.pattern, escaping.undo);
      const inside = undone.length < text.length ? find(undone, layers - 1) : [];
      if (inside.length > 0) spans = spans.concat(spansBeforeUndoing(text, escaping, inside));
    }
    return spans;
  }

  const scrub = (text: string): string => (text.length < shortest ? text : redact(text, find(text, LAYERS)));

  function scrubWide(run: string): string {
    const narrow = Buffer.from(`${run}\0`, "latin1").toString("utf16le");
    const clean = scrub(narrow);
    return clean === narrow ? run : Buffer.from(clean, "utf16le").toString("latin1").slice(0, -1);
  }

  return (text) => scrub(text.includes("\0") ? eachWide(text, scrubWide) : text);
}
