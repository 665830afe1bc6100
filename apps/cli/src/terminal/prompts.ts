import { VyreError } from "@vyre/contract";
import type { Lines, Session } from "../frame/session.js";
import { readStdin } from "./stdin.js";

const PLAIN = { output: process.stderr, withGuide: false };

async function prompts(): Promise<typeof import("@clack/prompts")> {
  const clack = await import("@clack/prompts");
  // Ctrl-D closes the input, after which the prompt would never end and the command would exit as if done.
  clack.updateSettings({ aliases: { "\x04": "cancel" } });
  // A terminal that a program opened may have no size.
  process.stderr.columns ||= 80;
  return clack;
}

function answered<Value>(answer: Value | symbol): Value {
  if (typeof answer === "symbol") throw new VyreError("interrupted", "stopped at the prompt. Nothing was changed");
  return answer;
}

/** Asks a question whose answer is no unless the person says yes. Only for a session that `canAsk`. */
export async function ask(message: string, signal?: AbortSignal): Promise<boolean> {
  const { confirm } = await prompts();
  return answered<boolean>(await confirm({ message, initialValue: false, signal, ...PLAIN }));
}

/** What the person is to agree to. */
export interface Consent {
  /** What they see first, with `--yes` too. */
  card?: Lines;
  question: string;
  /** What `--yes` would do, as in "add bakery". */
  act: string;
  yes?: boolean;
}

/**
 * Shows a card and returns once the person has agreed, at the prompt or with `--yes`.
 *
 * @throws `needs_yes` with no terminal, `declined` when they say no.
 */
export async function consent(session: Session, { card, question, act, yes }: Consent): Promise<void> {
  const willAsk = !yes && session.canAsk;
  if (card) (willAsk ? session.note : session.say)([card, ""]);
  if (yes) return;
  if (!willAsk) throw new VyreError("needs_yes", `there is no terminal to ask on. To ${act}, pass --yes`);
  if (!(await ask(question))) throw new VyreError("declined", "you said no. Nothing was changed");
}

async function hidden(message: string, optional: boolean): Promise<string> {
  const { password } = await prompts();
  const validate = (text?: string) => (text || optional ? undefined : "Type or paste it, or press Ctrl-C to stop");
  let hasLines = false;
  const watch = (typed: Buffer) => (hasLines ||= /[\r\n]\s*\S/.test(String(typed)));
  process.stdin.prependListener("data", watch);
  const answer = await password({ message, validate, ...PLAIN }).finally(() => process.stdin.off("data", watch));
  // The prompt ends at the first line break of a paste.
  if (hasLines) throw new VyreError("bad_input", "that was several lines, so nothing was changed. Paste it as one");
  return answered<string>(answer);
}

/** A secret from a hidden prompt, or from standard input when that is not a terminal. */
export async function secret(what: string, { twice = false, optional = false } = {}): Promise<string> {
  if (!process.stdin.isTTY) {
    const piped = (await readStdin()).replace(/\r?\n$/, "");
    if (piped === "") throw new VyreError("usage", `there is no terminal to ask on. Pipe ${what} to standard input`);
    return piped;
  }
  const first = await hidden(`Enter ${what}`, optional);
  if (!first) return "";
  if (twice && first !== (await hidden("Enter it again", optional))) {
    throw new VyreError("bad_input", "the two differ, so nothing was changed. Try again");
  }
  return first;
}

/** Several secrets, in order. From standard input they come a line each. */
export async function secrets<Key extends string>(
  wanted: Record<Key, false | { what: string; twice?: boolean }>,
): Promise<Partial<Record<Key, string>>> {
  const asked = (Object.keys(wanted) as Key[]).flatMap((key) => {
    const one: false | { what: string; twice?: boolean } = wanted[key];
    return one ? [{ key, ...one }] : [];
  });
  const all = asked.map(({ what }) => what).join(", then ");
  const piped = process.stdin.isTTY ? undefined : (await secret(all)).split(/\r?\n/);
  if (piped && piped.length !== asked.length)
    throw new VyreError("usage", `standard input must hold ${all}, a line each`);
  const given: Partial<Record<Key, string>> = {};
  for (const { key, what, twice } of asked) given[key] = piped?.shift() ?? (await secret(what, { twice }));
  return given;
}
