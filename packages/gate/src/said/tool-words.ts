import type { Sentence } from "./sentence.js";
import { ARTICLES, PREPOSITIONS } from "./vocabulary.js";

/** How a tool describes itself. "order flour from the supplier" is `order`, `flour`, and `from supplier`. */
export interface ToolWords {
  verb: string;
  /** What it acts on. It must be said in full. */
  object: string[];
  /** The phrases after that. Each may be said, in full. */
  optional: string[][];
}

/** The words of a name such as `dailyTarget`, `order_id` or `close-issue`. */
export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  return spaced.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

export function toolWords(tool: string, summary = ""): ToolWords | undefined {
  const [module = "", ...name] = tool.split(".");
  // "archive or delete a note" names two acts, and saying one of them does not choose it.
  const usable = summary.trim() !== "" && !/\bor\b/i.test(summary);
  const [verb, ...rest] = wordsOf(usable ? summary.toLowerCase() : name.join(" ")).filter(
    (word) => !ARTICLES.has(word),
  );
  const phrases: string[][] = [];
  for (const word of rest) {
    const open = PREPOSITIONS.has(word) ? undefined : phrases.at(-1);
    if (open) open.push(word);
    else phrases.push([word]);
  }
  const [object = wordsOf(module), ...optional] = phrases;
  return verb === undefined ? undefined : { verb, object, optional };
}

/** Marks a phrase where it stands unbroken among the words that are not values. A key may double as a tool's word. */
export function claimPhrase({ tokens }: Sentence, phrase: string[]): boolean {
  const open = tokens.filter(({ role, word }) => role !== "value" && role !== "tool" && !ARTICLES.has(word));
  const start = open.findIndex((_, at) => phrase.every((word, offset) => open[at + offset]?.word === word));
  if (start >= 0) for (const token of open.slice(start, start + phrase.length)) token.role = "tool";
  return start >= 0;
}
