import { coversEvent } from "@vyre/contract";
import { badInput, checkName } from "../base/input.js";

const TYPE = /^[^.*\s]+\.[^*\s]+$/;
const PATTERN = /^(?:\*|[^.*\s]+\.(?:\*|[^*\s]+))$/;

export const nounOf = (type: string): string => type.slice(0, type.indexOf("."));

export function checkType(value: unknown): string {
  const type = checkName(value, "the event type");
  if (!TYPE.test(type)) throw badInput(`"${type}" is not an event type. Write noun.verb, such as bakery.order-added`);
  return type;
}

export function checkPattern(value: unknown): string {
  const pattern = checkName(value, "the event pattern");
  if (!PATTERN.test(pattern)) throw badInput(`"${pattern}" is not an event pattern. Write noun.verb, noun.* or *`);
  return pattern;
}

export function checkPatterns(value: unknown): string[] {
  if (!Array.isArray(value)) throw badInput("patterns must be a list");
  return [...new Set(value.map(checkPattern))];
}

/** The patterns for the types that both `only` and one of `patterns` cover. */
export function narrow(patterns: readonly string[], only: string): string[] {
  if (patterns.some((pattern) => coversEvent(pattern, only))) return [only];
  return patterns.filter((pattern) => coversEvent(only, pattern));
}
