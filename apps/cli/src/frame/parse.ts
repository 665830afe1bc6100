import { parseArgs } from "node:util";
import { type Command, spelling } from "./command.js";
import { usageError } from "./failure.js";
import type { Param } from "./params.js";

interface Slot {
  key: string;
  name: string;
  param: Param;
  typed: string[];
}

const NEGATIVE_NUMBER = /^-\.?\d/;

async function unknown(what: string, typed: string, known: readonly string[], otherwise = ""): Promise<never> {
  const { didYouMean } = await import("./suggest.js");
  throw usageError(`${what}${didYouMean(typed, known) || otherwise}`);
}

/** Gives each flag its values, and returns what is left. */
async function takeFlags(argv: string[], flags: Slot[]): Promise<string[]> {
  const options = Object.fromEntries(
    flags.map(({ name, param: { label, short } }) => {
      return [name.slice(2), { type: label === undefined ? "boolean" : "string", ...(short && { short }) } as const];
    }),
  );
  const positionals = new Map<number, string>();
  for (const token of parseArgs({ args: argv, options, strict: false, tokens: true }).tokens) {
    const word = argv[token.index] ?? "";
    if (token.kind === "positional" || NEGATIVE_NUMBER.test(word)) positionals.set(token.index, word);
    else if (token.kind === "option" && word !== "--json") {
      const flag = flags.find(({ name }) => name === `--${token.name}`);
      const names = [...flags.map(({ name }) => name), "--json", "--help"];
      if (!flag) return unknown(`there is no flag ${word.replace(/=.*/s, "")}`, word.replace(/=.*/s, ""), names);
      const { name, param, typed } = flag;
      if (param.label === undefined && token.inlineValue) throw usageError(`${name} takes no value`);
      if (param.label !== undefined) {
        const isMissing = token.value === undefined || (!token.inlineValue && token.value.startsWith("--"));
        if (isMissing) throw usageError(`${name} needs a value: ${name} <${param.label}>`);
        if (typed.length > 0 && !param.many) throw usageError(`${name} is given twice. Give it once`);
      }
      typed.push(token.value ?? "");
    }
  }
  return [...positionals.values()];
}

/**
 * Reads the words after a command's name by its `params`.
 *
 * @throws `usage`, naming what is wrong.
 */
export async function parse({ params = {} }: Command, argv: string[]): Promise<Record<string, unknown>> {
  const slots = Object.entries(params).map(([key, param]): Slot => {
    return { key, name: spelling(key, param), param, typed: [] };
  });
  const ofKind = (kind: Param["kind"]) => slots.filter(({ param }) => param.kind === kind);
  const left = await takeFlags(argv, ofKind("flag"));
  for (const slot of ofKind("argument")) slot.typed = left.splice(0, slot.param.many ? left.length : 1);
  // What is left over is not repeated: it may be a secret that was typed by mistake.
  if (left.length > 0) {
    const count = left.length === 1 ? "is one argument" : `are ${left.length} arguments`;
    throw usageError(`there ${count} too many. Put quotes around a value that holds spaces`);
  }

  const input: Record<string, unknown> = {};
  for (const { key, name, param, typed } of slots) {
    const { choices, required, help } = param;
    if (required && typed.length === 0) throw usageError(`${name} is missing: ${help}`);
    const stray = choices && typed.find((value) => !choices.includes(value));
    if (choices && stray !== undefined) {
      await unknown(`${name} cannot be ${JSON.stringify(stray)}`, stray, choices, `. Choose ${choices.join(", ")}`);
    }
    input[key] = await param.read(typed, name);
  }
  return input;
}
