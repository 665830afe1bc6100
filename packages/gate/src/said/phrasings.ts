import type { Json } from "@vyre/contract";
import { type Sentence, type Token, tokenize } from "./sentence.js";
import { type ToolWords, wordsOf } from "./tool-words.js";
import { ARTICLES, isUnit, numberIn, PREPOSITIONS, SETTING, sameUnit, TEXT_KEYS } from "./vocabulary.js";

/** One place in a phrasing, and the role of the token that fills it. */
export interface Slot {
  role: NonNullable<Token["role"]>;
  fits(token: Token): boolean;
  optional?: boolean;
}

/** One way to say an argument. With `last`, nothing may follow it. */
export interface Phrasing {
  slots: Slot[];
  last?: boolean;
}

const oneOf = (role: Slot["role"], ...words: string[]): Slot => ({ role, fits: ({ word }) => words.includes(word) });
const maybe = (...words: string[]): Slot => ({ ...oneOf("link", ...words), optional: true });
const named = (key: string[]): Slot[] => key.map((word) => oneOf("key", word));
const literal = (text: string): Slot[] =>
  tokenize(text).map((own) => ({ role: "value", fits: ({ raw }) => raw === own.raw }));

/** "issue 12", "order #1042": an identifier follows its noun. */
function identifier(key: string[], value: Slot[], { object }: ToolWords): Phrasing[] {
  const stem = ["id", "number"].includes(key.at(-1) ?? "") ? key.slice(0, -1) : key;
  const head = object.slice(-1);
  if (stem === key && key.join() !== head.join()) return [];
  return [{ slots: [maybe("on", "for"), ...named(stem.length ? stem : head), maybe("#", "number", "id"), ...value] }];
}

function ofNumber(key: string[], number: number, tool: ToolWords): Phrasing[] {
  const value: Slot = { role: "value", fits: ({ word }) => numberIn(word) === number };
  const [unit = ""] = key;
  // "to 5 kg" is the argument after "set", and "by 5 kg" after "increase"; never the other way round.
  const toward = SETTING.has(tool.verb) ? ["to"] : [];
  const step = ["increase", "decrease", "raise", "lower", "reduce"].includes(tool.verb) ? ["by"] : [];
  if (key.length === 1 && isUnit(unit)) {
    const lead = maybe(...toward, ...step, ...(["usd", "eur", "gbp"].includes(unit) && !toward.length ? ["for"] : []));
    const degrees = ["celsius", "fahrenheit"].includes(unit) ? [maybe("degrees")] : [];
    const spoken: Slot = { role: "key", fits: ({ word }) => sameUnit(unit, word) };
    return [{ slots: [lead, value, ...degrees, spoken, maybe("of")] }];
  }
  const counted = ["count", "quantity", "qty"].includes(key.join()) ? tool.object : key;
  return [
    ...identifier(key, [value], tool),
    { slots: [...named(key), maybe(":", ...toward), value] },
    ...(counted.at(-1)?.endsWith("s") ? [{ slots: [value, ...named(counted), maybe("of")] }] : []),
  ];
}

/** One word, or a proper name. Anything longer could swallow words that were meant for the agent. */
function isName(text: Json): text is string {
  if (typeof text !== "string") return false;
  const tokens = tokenize(text);
  if (tokens.some(({ word }) => ARTICLES.has(word) || PREPOSITIONS.has(word))) return false;
  return tokens.length === 1
    ? /[\p{L}\p{N}]/u.test(text)
    : tokens.length > 1 && tokens.every(({ raw }) => /^\p{Lu}/u.test(raw));
}

function ofNames(key: string[], names: string[], tool: ToolWords): Phrasing[] {
  const value = names.flatMap((name, at) => [...(at ? [maybe(","), maybe("and")] : []), ...literal(name)]);
  const link = PREPOSITIONS.has(key.join())
    ? maybe("the", "my", "our")
    : maybe(":", ...(SETTING.has(tool.verb) ? ["to"] : []));
  return [
    { slots: [...named(key), link, ...value] },
    ...(names.every((name) => /\d/.test(name)) ? identifier(key, value, tool) : []),
  ];
}

function ofText(key: string[], text: string): Phrasing[] {
  const heading = ["subject", "title"].includes(key.join());
  const leads = [[...named(key), maybe(":")], [oneOf("key", ...(heading ? ["titled"] : ["saying", ":"]))]];
  return leads.map((lead) => ({ slots: [...lead, ...literal(text)], last: true }));
}

/** Every way to say that `name` is `value`. Each puts the value next to its key, so two values cannot trade places. */
export function phrasings(name: string, value: Json, tool: ToolWords, { text }: Sentence): Phrasing[] {
  const key = wordsOf(name);
  const verbatim = (part: string) => part !== "" && part === part.trim() && text.includes(part);
  if (key.length === 0) return [];
  if (typeof value === "number") return ofNumber(key, value, tool);
  if (typeof value === "boolean") {
    const switched = { slots: [...named(key), oneOf("value", value ? "on" : "off")] };
    return value ? [switched, { slots: [oneOf("value", "with"), maybe("the"), ...named(key)] }] : [switched];
  }
  if (typeof value === "string" && TEXT_KEYS.has(key.at(-1) ?? "")) return verbatim(value) ? ofText(key, value) : [];
  const names = Array.isArray(value) ? value : [value];
  return names.length > 0 && names.every(isName) && names.every(verbatim) ? ofNames(key, names, tool) : [];
}
