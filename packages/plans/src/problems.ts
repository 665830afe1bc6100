import type { Outward, SendStep } from "@vyre/contract";
import { PLACEHOLDER, placeholdersIn } from "./placeholders.js";

/** What the tool's manifest says around its plan. */
interface Declared {
  outward: Outward | undefined;
  settings: string[];
  connections: string[];
}

/** Close enough to a placeholder to be a misspelt one. */
const NEAR_MISS = /\{\s*(?:(?:inputs?|settings?|answers?)(?:[.[][^{}]*)?|uuid|now|any)\s*\}/gi;

const textsIn = (value: unknown): string[] =>
  typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [String(value)];

function* requestProblems({ method, url }: Extract<SendStep, { url: string }>, outward?: Outward): Generator<string> {
  if (/^(GET|HEAD)$/i.test(method)) yield `a ${method} is a read, which needs no step`;
  if (/^DELETE$/i.test(method) && outward !== "delete") yield 'only a tool with outward "delete" may send a DELETE';
  if (!/^(https:\/\/|\{(input|setting|answer)\.)/.test(url)) yield "its url must start with https:// or with a value";
  if (placeholdersIn(url.split("?", 1)).includes("any")) yield "{any} may not stand in a host or a path";
}

/** What is wrong with one step of a declared plan, a phrase each. `index` is its place in the plan. */
export function* stepProblems(step: SendStep, index: number, declared: Declared): Generator<string> {
  const { outward, settings, connections } = declared;
  if ("url" in step) yield* requestProblems(step, outward);
  else if (!connections.includes(step.connection)) yield `${step.connection} is not under needs.connections`;

  for (const name of new Set(placeholdersIn(step))) {
    const [root, ...path] = name.split(".");
    if (name === "any" && (outward === "pay" || outward === "delete")) yield `a ${outward} tool may not use {any}`;
    if (root === "setting" && !settings.includes(path.join("."))) yield `{${name}} names no entry of settings`;
    if (root === "answer" && !(/^\d+$/.test(path[0] ?? "") && Number(path[0]) < index && path.length > 1))
      yield `{${name}} must name an earlier step and a field, as {answer.0.id} does`;
  }
  for (const text of textsIn(step)) {
    for (const [miss] of text.matchAll(NEAR_MISS)) if (!PLACEHOLDER.test(miss)) yield `${miss} is no placeholder`;
    const values = "url" in step && text === step.url ? text.split("&") : [text];
    if (values.some((value) => value.split("{any}").length > 2)) yield "one value may hold only one {any}";
  }
}
