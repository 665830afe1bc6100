import { ESCAPES, type Span, spansBeforeUndoing } from "./escapes.js";
import { formsOf } from "./forms.js";

/** What stands in place of a secret. */
export const REDACTED = "[redacted]";

/** How many layers of escaping are seen through, such as a URL inside JSON. */
const LAYERS = 2;
const OPENING_LENGTH = 12;

function redact(text: string, spans: Span[]): string {
  let [result, done] = ["", 0];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= done) result += text.slice(done, start) + REDACTED;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

/** Makes a function that replaces each of one or more secrets, however it is spelled, and nothing else. */
export function textScrubber(secrets: readonly string[]): (text: string) => string {
  const forms = [...new Set(secrets.flatMap(formsOf))];
  const shortest = forms.reduce((least, form) => Math.min(least, form.length), Number.POSITIVE_INFINITY);
  // One pass over the text clears nearly all of it, however long the secrets are.
  const openings = new Set(forms.map((form) => form.slice(0, OPENING_LENGTH).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")));
  const anyOpening = new RegExp([...openings].join("|"));

  function find(text: string, layers: number): Span[] {
    let spans: Span[] = [];
    if (anyOpening.test(text)) {
      for (const form of forms) {
        for (let at = text.indexOf(form); at !== -1; at = text.indexOf(form, at + form.length)) {
          spans.push([at, at + form.length]);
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

  return (text) => {
    if (text.length < shortest) return text;
    const spans = find(text, LAYERS);
    return spans.length === 0 ? text : redact(text, spans);
  };
}
