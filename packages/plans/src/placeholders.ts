import { isRecord, type Json } from "@vyre/contract";
import { isFields, type Value } from "./write.js";

/** The values that a plan's placeholders stand for in one run. */
export interface Scope {
  input: unknown;
  /** By key, as they were when the card was made. */
  settings?: Record<string, unknown>;
  /** The answers to the earlier steps, by step. Without them, as on a card, `{answer.0.id}` stays open. */
  answers?: unknown[];
}

/** With one group, so that `split` gives text and names in turn. */
export const PLACEHOLDER = /\{((?:input|setting|answer)(?:\.[^{}.\s]+)+|uuid|now|any)\}/;

export const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/iy;
export const TIME =
  /\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)|\w{3}, \d\d \w{3} \d{4} [\d:]{8} GMT|\d{13}|\d{10}(?:\.\d+)?/y;
const NEAR_MS = 10 * 60_000;

/** Whether an ISO time, an HTTP date, or seconds or milliseconds since the epoch is within minutes of now. */
export function isNow(text: string): boolean {
  const time = Number.isNaN(Number(text)) ? Date.parse(text) : Number(text) * (/^\d{13}$/.test(text) ? 1 : 1000);
  return Math.abs(time - Date.now()) <= NEAR_MS;
}

/** Text with parts that are not known ahead. Its even parts are literal, and its odd parts name a placeholder. */
export class Open {
  constructor(readonly parts: string[]) {}

  toString(): string {
    return this.parts.map((part, index) => (index % 2 ? `{${part}}` : part)).join("");
  }

  fits(text: string, from = 0, at = 0): boolean {
    const [literal = "", name] = this.parts.slice(from);
    if (!text.startsWith(literal, at)) return false;
    const start = at + literal.length;
    if (name === undefined) return start === text.length;
    if (name === "any") {
      // A second one would make this search quadratic.
      if (this.parts.some((part, index) => index > from + 1 && index % 2 && part === "any")) return false;
      for (let end = text.length; end >= start; end--) if (this.fits(text, from + 2, end)) return true;
      return false;
    }
    if (name !== "uuid" && name !== "now") return false;
    const pattern = name === "uuid" ? UUID : TIME;
    pattern.lastIndex = start;
    const [found] = pattern.exec(text) ?? [];
    return found !== undefined && (name === "uuid" || isNow(found)) && this.fits(text, from + 2, start + found.length);
  }
}

/** What a plan expects, once its placeholders are filled. Nothing in it is read as a placeholder again. */
export type Expected = Json | Open | undefined | Expected[] | { [key: string]: Expected };

export const fieldOf = (value: unknown, key: string): unknown =>
  (isRecord(value) || Array.isArray(value)) && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;

/** What a placeholder's name stands for. `undefined` where the input lacks it. */
function lookUp(name: string, { input, settings, answers }: Scope): Expected {
  const [root, ...path] = name.split(".");
  if (root === "setting") return fieldOf(settings, path.join(".")) as Json;
  if (root === "input" || (root === "answer" && answers))
    return path.reduce(fieldOf, root === "input" ? input : answers) as Json;
  return new Open(["", name, ""]);
}

/** How a value reads inside a string. Only text, a number or a boolean does. */
export const inText = (value: unknown): string | undefined =>
  ["string", "number", "boolean"].includes(typeof value) ? String(value) : undefined;

/** Fills a string. `spell` says how a value is written into it. A value that is missing stays open, and fits nothing. */
export function fillText(
  template: string,
  scope: Scope,
  spell: (text: string, before: string) => string = (text) => text,
): string | Open {
  const parts = [""];
  for (const [index, piece] of template.split(PLACEHOLDER).entries()) {
    const text = index % 2 ? inText(lookUp(piece, scope)) : piece;
    if (text === undefined) parts.push(piece, "");
    else parts[parts.length - 1] += index % 2 ? spell(text, parts.join("")) : text;
  }
  return parts.length > 1 ? new Open(parts) : (parts[0] ?? "");
}

/** Fills a body or a query. A placeholder alone in a string keeps its value's type. */
export function fill(template: Value | undefined, scope: Scope): Expected {
  if (Array.isArray(template)) return template.map((item) => fill(item, scope));
  if (isFields(template))
    return Object.fromEntries(Object.entries(template).map(([key, inner]) => [key, fill(inner, scope)]));
  if (typeof template !== "string") return template as Json | undefined;
  const [before, name, after, more] = template.split(PLACEHOLDER);
  return name && before === "" && after === "" && !more ? lookUp(name, scope) : fillText(template, scope);
}

/** The name of every placeholder in a plan, or in a part of one. */
export function placeholdersIn(template: unknown): string[] {
  if (typeof template === "string") return template.split(PLACEHOLDER).filter((_, index) => index % 2);
  return typeof template === "object" && template !== null ? Object.values(template).flatMap(placeholdersIn) : [];
}
