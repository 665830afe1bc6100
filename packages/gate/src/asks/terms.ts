import { boundedJson, isRecord, type Json, VyreError, visible } from "@vyre/contract";
import { canonical } from "../canonical.js";
import { parseRule } from "./rules.js";
import type { Ask, AskInput, Terms } from "./types.js";

const hasKeys = (value: object): boolean => Object.keys(Object(value)).length > 0;

function refuse(message: string): never {
  throw new VyreError("bad_input", message);
}

/** A call's arguments as JSON would carry them, or `undefined` if they are not an object. No ask covers those. */
export function argumentsOf(input: unknown): Record<string, Json> | undefined {
  try {
    const copy = input === undefined ? {} : JSON.parse(boundedJson(input, "the input"));
    return isRecord(copy) ? (copy as Record<string, Json>) : undefined;
  } catch {
    return undefined;
  }
}

export function parseTerms({ tool, input = {}, agent, standing, request, ...bounds }: AskInput): Terms {
  if (typeof tool !== "string" || tool === "") refuse("an ask needs a tool's name, such as bakery.flour");
  if (agent !== undefined && typeof agent !== "string") refuse("an ask's agent must be a name");
  if (standing !== undefined && typeof standing !== "boolean") refuse("standing must be true or false");
  const fixed = JSON.parse(boundedJson(input, "the ask's input"));
  if (!isRecord(fixed)) refuse('the input of an ask must be an object, such as {"kg": 25}');
  const base = { tool, input: fixed as Record<string, Json>, ...(agent !== undefined && { agent }) };

  const { max = {}, total = {}, oneOf = {}, free = [], perDay } = bounds;
  if (!isRecord(max)) refuse('max must give a number for each argument, such as {"kg": 50}');
  if (!isRecord(total)) refuse('total must give a number for each argument, such as {"kg": 100}');
  if (!isRecord(oneOf) || Object.values(oneOf).some((values) => !Array.isArray(values) || values.length === 0))
    refuse('oneOf must list values for each argument, such as {"flour": ["rye", "spelt"]}');
  const isBounded = [max, total, oneOf, free].some(hasKeys);
  if (!Array.isArray(free) || free.some((key) => typeof key !== "string")) refuse("free must list argument names");
  if (perDay !== undefined && (!Number.isSafeInteger(perDay) || perDay < 1)) {
    refuse("the daily count must be a whole number from 1");
  }
  if (request !== undefined) {
    if (agent !== undefined || hasKeys(fixed) || isBounded)
      refuse("a request rule takes only a daily count. Leave out the agent and the arguments");
    return { ...base, standing: true, max: {}, free: [], request: parseRule(request).text, ...(perDay && { perDay }) };
  }
  if (!standing) {
    if (!isBounded && perDay === undefined) return { ...base, standing: false };
    refuse("only a standing ask has bounds, free arguments or a daily count. Make it standing, or leave them out");
  }
  for (const [key, most] of [max, total].flatMap((bound) => Object.entries(bound))) {
    if (!Number.isFinite(most) || most < 0) refuse(`the maximum for "${visible(key)}" must be a number from 0`);
  }
  const named = new Set<string>();
  for (const key of [
    ...Object.keys(fixed),
    ...Object.keys({ ...max, ...total }),
    ...Object.keys(oneOf),
    ...new Set(free),
  ]) {
    if (named.has(key)) refuse(`"${visible(key)}" can be fixed, bounded or free, but only one of them. Choose one`);
    named.add(key);
  }
  return {
    ...base,
    standing: true,
    max: { ...max },
    free: [...new Set(free)],
    ...(hasKeys(oneOf) && { oneOf: JSON.parse(boundedJson(oneOf, "the ask's values")) }),
    ...(hasKeys(total) ? { total: { ...total }, ...(perDay && { perDay }) } : { perDay: perDay ?? 1 }),
  };
}

/** What an ask's totals would stand at after this call. Rounding sheds a float's noise: 0.1 + 0.2 is 0.3. */
export function spentWith(ask: Ask, args: Record<string, Json>): Record<string, number> {
  const before = new Map(Object.entries(ask.spentToday ?? {}));
  const sumOf = (key: string): number => Number(((before.get(key) ?? 0) + Number(args[key])).toPrecision(15));
  return Object.fromEntries(Object.keys((ask.standing && ask.total) || {}).map((key) => [key, sumOf(key)]));
}

export function within(terms: Ask, args: Record<string, Json>): boolean {
  if (!terms.standing) return canonical(terms.input) === canonical(args);
  const { input, max, total = {}, oneOf = {}, free } = terms;
  const spent = spentWith(terms, args);
  const isNamed = (key: string) =>
    [input, max, total, oneOf].some((part) => Object.hasOwn(part, key)) || free.includes(key);
  return (
    Object.keys(args).every(isNamed) &&
    Object.entries(input).every(
      ([key, fixed]) => Object.hasOwn(args, key) && canonical(args[key]) === canonical(fixed),
    ) &&
    Object.entries(oneOf).every(
      ([key, values]) => Object.hasOwn(args, key) && values.some((value) => canonical(value) === canonical(args[key])),
    ) &&
    Object.entries(total).every(([key, most]) => Number(spent[key]) <= most) &&
    // A bounded argument must be there: left out, the tool's own default could be any size.
    Object.entries({ ...total, ...max }).every(([key, most]) => {
      const value = args[key];
      return typeof value === "number" && value >= 0 && value <= most;
    })
  );
}
