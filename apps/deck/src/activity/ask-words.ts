import type { Output } from "@vyre/daemon/client";

/** An ask or a request rule, before or after it is made. */
export type Terms = Output<"gate.rule">["rule"];

/** Which calls it covers. */
export function termsOf({ request, input = {}, oneOf = {}, max = {}, total = {}, free = [] }: Terms): string {
  const json = (value: unknown): string => JSON.stringify(value) ?? "";
  const parts = [
    Object.entries(input).map(([key, value]) => `${key} ${json(value)}`),
    Object.entries(oneOf).map(([key, values]) => `${key} ${values.map(json).join(" or ")}`),
    Object.entries(max).map(([key, most]) => `${key} up to ${most}`),
    Object.entries(total).map(([key, most]) => `${key} at most ${most} a day in all`),
    free.map((key) => `any ${key}`),
  ];
  return request ?? (parts.flat().join(", ") || "no arguments");
}

/** How often a standing one may be used. */
export function timesOf({ request, total = {}, perDay }: Terms): string {
  if (!perDay && (request || Object.keys(total).length > 0)) return "any number of times";
  return (perDay || 1) === 1 ? "once a day" : `${perDay} times a day`;
}

/** What a standing one allows, in a sentence. */
export function allowance(ask: Terms): string {
  const what = ask.request
    ? `${ask.tool} may send ${ask.request} without a card, whatever its body and query`
    : `${ask.agent ?? "any agent"} may call ${ask.tool} without a card, with ${termsOf(ask)}`;
  return `From now on ${what}, ${timesOf(ask)}.`;
}
