import { ARTICLES, DOUBT, isUnit } from "./vocabulary.js";

/** One word, number or mark. `role` says what has accounted for it so far. */
export interface Token {
  raw: string;
  word: string;
  role?: "value" | "key" | "link" | "tool";
}

/** A command: a verb, and what follows it. */
export interface Sentence {
  text: string;
  verb: string;
  tokens: Token[];
}

const MAX_LENGTH = 300;
/** No quotation mark, question mark, bracket, line break or invisible character is among these. */
const PLAIN = /^[\p{L}\p{M}\p{N} .,!:@#$€£%°/_+-]+$/u;
/** Doubt anywhere else, but as the first word they are a tool's verb. */
const ENDING = ["cancel", "stop"];
const OPENING = /^(?:(?:please|ok|okay|yes|just|now|kindly|go ahead and|let['’]s|i (?:need|want) you to),? )+/i;
const CLOSING = /(?:^| )(?:, )?(?:please|thanks|thank you|for me|for us|right now|now)$/;

function split(piece: string): string[] {
  const mark = /^(.+)([,:])$/.exec(piece);
  if (mark) return [...split(mark[1] as string), mark[2] as string];
  const [, sign, amount] = /^([$€£#])(\d[\d.]*)$/.exec(piece) ?? [];
  if (sign && amount) return sign === "#" ? [sign, amount] : [amount, sign];
  const [, number, unit] = /^(-?\d[\d.]*)(\D+)$/.exec(piece) ?? [];
  return number && unit && isUnit(unit.toLowerCase()) ? [number, unit] : [piece];
}

export function tokenize(text: string): Token[] {
  return text
    .split(" ")
    .filter(Boolean)
    .flatMap(split)
    .map((raw) => ({ raw, word: raw.toLowerCase() }));
}

/** Reads one plain sentence on one line, with no word of doubt in it. Anything else is `undefined`. */
export function parseSentence(words: string): Sentence | undefined {
  if (words.length > MAX_LENGTH) return undefined;
  const text = words
    .trim()
    .replace(OPENING, "")
    .replace(/(?<!\.)[.!]$/, "")
    .replace(/[.!] (thanks|thank you)$/i, ", $1");
  if (!PLAIN.test(text) || /[.!]( |$)/.test(text)) return undefined;
  const all = tokenize(text);
  if (all.some(({ word }, at) => DOUBT.has(word) && !(at === 0 && ENDING.includes(word)))) return undefined;
  const [verb, ...tokens] = all;
  return verb && { text, verb: verb.word, tokens };
}

/** Whether every word has been accounted for, apart from articles and a closing courtesy. */
export function isAccountedFor({ tokens }: Sentence): boolean {
  const end = tokens.findLastIndex(({ role }) => role !== undefined) + 1;
  let closing = tokens
    .slice(end)
    .map(({ word }) => word)
    .join(" ");
  while (CLOSING.test(closing)) closing = closing.replace(CLOSING, "");
  return closing === "" && tokens.slice(0, end).every(({ role, word }) => role !== undefined || ARTICLES.has(word));
}

/** Whether these words take back what came before them. */
export function retracts(words: string): boolean {
  return /\b(no|not|nope|wait|stop|cancel|actually|instead|never ?mind|scratch that|forget (it|that)|hold (on|off)|don['’]?t)\b/i.test(
    words,
  );
}
