import type { Json } from "@vyre/contract";
import { isEqual } from "./compare.js";
import { fieldOf, fill, inText, isNow, PLACEHOLDER, type Scope, TIME, UUID } from "./placeholders.js";
import { isFields, textOf, type Value } from "./write.js";

/** One value of a write, and the run in which it was seen. */
export interface Sighting {
  value: Value | undefined;
  scope: Scope;
}

type Source = [placeholder: string, value: Json];

/** Stands for text that reads as a placeholder. It fits nothing, so a module cannot teach itself an `{any}`. */
const UNLEARNABLE = "(text that reads as a placeholder)";

const plain = (text: string): string => (PLACEHOLDER.test(text) ? UNLEARNABLE : text);
const nameOf = (placeholder: string): string => placeholder.slice(placeholder.lastIndexOf(".") + 1, -1);
const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A value that two fields would hardly share by chance. */
const isTelling = (value: Json): boolean =>
  typeof value === "number"
    ? value !== 0 && value !== 1
    : typeof value !== "boolean" && JSON.stringify(value).length > 4;

function sourcesUnder(name: string, value: unknown, depth = 4): Source[] {
  if (typeof value !== "object" || value === null || depth === 0) return [];
  return Object.entries(value).flatMap(([key, inner]): Source[] =>
    /^[^{}.\s]+$/.test(key) ? [[`{${name}.${key}}`, inner], ...sourcesUnder(`${name}.${key}`, inner, depth - 1)] : [],
  );
}

/** Every value that a placeholder could name in this run. */
function sourcesOf({ input, settings = {}, answers = [] }: Scope): Source[] {
  return [
    ...sourcesUnder("input", input),
    ...answers.flatMap((answer, step) => sourcesUnder(`answer.${step}`, answer)),
    ...Object.entries(settings).map(([key, value]): Source => [`{setting.${key}}`, value as Json]),
  ].filter(([, value]) => value !== undefined);
}

/**
 * Puts a placeholder wherever one of the run's values stands in a text as a word of its own.
 *
 * @param varies The text was not the same in every run, so a UUID in it is no constant.
 * @param spell The ways in which a value may be written there.
 */
export function embed(text: string, scope: Scope, varies: boolean, spell = (value: string) => [value]): string {
  const names = new Map<string, string>();
  for (const [placeholder, value] of sourcesOf(scope).reverse()) {
    const isWord = typeof value === "string" ? /[\p{L}\p{N}]/u.test(value) : typeof value === "number";
    if (!isWord || (!placeholder.startsWith("{input.") && !isTelling(value))) continue;
    for (const spelling of spell(String(value))) if (spelling.length < 10_000) names.set(spelling, placeholder);
  }
  const known = [...names.keys()].sort((a, b) => b.length - a.length).map(escaped);
  const words = [...known, UUID.source.replaceAll("a-f", "a-fA-F"), TIME.source].join("|");
  const pieces = text.split(new RegExp(`(?<![\\p{L}\\p{N}])(${words})(?![\\p{L}\\p{N}])`, "u"));
  const other = (word: string): string => (isNow(word) ? "{now}" : varies && word.length === 36 ? "{uuid}" : word);
  return pieces.map((piece, index) => (index % 2 ? (names.get(piece) ?? other(piece)) : plain(piece))).join("");
}

/** The keys of every object in a value. */
export const keysIn = (value: unknown): string[] =>
  isFields(value) || Array.isArray(value)
    ? Object.entries(value).flatMap(([key, inner]) => [key, ...keysIn(inner)])
    : [];

/**
 * The template that best explains what stood at one place in each run.
 *
 * @param place.taken The keys of the whole write. An input of that name explains another key only by a telling value.
 */
export function generalise(
  seen: Sighting[],
  place: { key?: string; asText: boolean; taken: string[] },
): Json | undefined {
  const present = seen.filter(({ value }) => value !== undefined);
  const [first] = present;
  if (!first) return undefined;
  const { value, scope } = first;
  const explains = (template: Json): boolean =>
    seen.every((one) => isEqual(fill(template, one.scope), one.value, place.asText));

  const sources = sourcesOf(scope);
  const named = sources.filter(([placeholder]) => nameOf(placeholder) === place.key);
  const likely = sources.filter(
    ([placeholder, own]) =>
      isTelling(own) || (placeholder.startsWith("{input.") && !place.taken.includes(nameOf(placeholder))),
  );
  const whole = [...named, ...likely].find(([placeholder]) => explains(placeholder));
  if (whole) return whole[0];

  if (isFields(value) || Array.isArray(value)) {
    const keys = new Set(present.flatMap((one) => (typeof one.value === "object" ? Object.keys(one.value ?? {}) : [])));
    const entries = [...keys].map((key) => {
      const inner = present.map((one) => ({ ...one, value: fieldOf(one.value, key) as Value | undefined }));
      return [key, generalise(inner, { ...place, key }) ?? null] as const;
    });
    return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
  }
  if (typeof value === "number" && isNow(String(value))) return "{now}";
  const text = value instanceof Uint8Array ? (textOf(value) ?? Buffer.from(value).toString("base64")) : value;
  if (typeof text !== "string") return text;
  const varies = present.some((one) => inText(one.value) !== inText(value));
  const template = embed(text, scope, varies);
  return [template, plain(text)].find(explains) ?? template;
}
