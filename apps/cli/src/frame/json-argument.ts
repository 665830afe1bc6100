import { readFile } from "node:fs/promises";
import { parseJson, toFailure, VyreError } from "@vyre/contract";
import { decode, readStdin } from "../terminal/stdin.js";

const refusal = (message: string) => new VyreError("bad_input", message);

async function textOf(typed: string): Promise<string> {
  if (typed === "-") return readStdin();
  // cmd.exe passes single quotes on, where other shells remove them.
  if (!typed.startsWith("@")) return typed.replace(/^'([{[].*[}\]])'$/s, "$1");
  try {
    return await decode(await readFile(typed.slice(1)));
  } catch (error) {
    throw refusal(`cannot read ${typed.slice(1)}: ${toFailure(error).message}. After @ comes the path of a JSON file`);
  }
}

/** A number that JSON cannot carry would arrive as another, and this one may be an amount to pay. */
function exact(key: string, value: unknown): unknown {
  if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  if (!Number.isFinite(value))
    throw refusal(`${JSON.stringify(key)} is ${value}, which JSON does not have. Give a number`);
  throw refusal(`the number at ${JSON.stringify(key)} cannot be carried exactly. Send it as a string`);
}

/** In strict JSON an integer beyond 2^53 becomes a string of its digits, as it does from an agent. */
function keepingDigits(text: string): string {
  try {
    return JSON.stringify(parseJson(text), exact);
  } catch {
    return text;
  }
}

function fixFor(text: string, typed: string): string {
  if (text.trim() === "") return "It is empty. For no input, write {}";
  if (text.trimStart().startsWith("```")) return "Remove the Markdown fence around it";
  if (/[\u2018-\u201f]/.test(text)) return "Replace the curly quotes with straight ones";
  if (typed === "-" || typed.startsWith("@")) return "Correct it at that line and column";
  return `Put it in single quotes so that the shell leaves it alone, as in '{"customer": "juno", "items": 2}'`;
}

/** Reads JSON from an argument, `@file` or `-` for stdin. Bare keys, single quotes, comments and last commas are fine. */
export async function readJson(typed: string | undefined, name: string): Promise<unknown> {
  if (typed === undefined) return undefined;
  const text = await textOf(typed);
  const { default: JSON5 } = await import("json5");
  try {
    return JSON5.parse(keepingDigits(text), exact);
  } catch (error) {
    if (error instanceof VyreError) throw error;
    const cause = toFailure(error).message.replace("JSON5: ", "");
    throw refusal(`${name} is not JSON: ${cause}. ${fixFor(text, typed)}`);
  }
}
