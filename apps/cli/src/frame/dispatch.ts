import { toFailure } from "@vyre/contract";
import { findGroup } from "../commands/table.js";
import { version } from "../version.js";
import { type Command, type Output, usageOf } from "./command.js";
import { CommandError, usageError } from "./failure.js";
import { parse } from "./parse.js";
import { hasFlag, type Session } from "./session.js";

const GLOBAL_FLAGS = ["--json", "--help", "-h"];

async function run(command: Command, argv: string[], session: Session): Promise<Output | undefined> {
  try {
    return await command.run(command.usage ? { argv } : await parse(command, argv), session);
  } catch (error) {
    const { code, message } = toFailure(error);
    if (code !== "usage" || (error instanceof CommandError && error.exit)) throw error;
    throw usageError(message, [
      "",
      ...(command.usage ? [] : [`Usage:   ${usageOf(command)}`]),
      `Example: ${command.example}`,
    ]);
  }
}

async function answer(argv: string[], session: Session): Promise<Output | undefined> {
  const words = [...argv];
  while (GLOBAL_FLAGS.includes(words[0] ?? "")) words.shift();
  const wantsHelp = (words[0] === "help" && words.shift()) || hasFlag(argv, "--help") || hasFlag(argv, "-h");
  const [first, second] = words;
  if (first === "--version" || first === "-v") return { json: { version }, text: version };
  if (first === undefined || GLOBAL_FLAGS.includes(first)) return (await import("./help.js")).overview(session);

  const group = (await findGroup(first)) ?? (await (await import("./module-verbs.js")).moduleVerbs(first, session));
  const verb = second?.startsWith("-") ? undefined : second;
  const command = group.find(({ name }) => name === `${first} ${verb}`) ?? group.find(({ name }) => name === first);
  if (!command) return (await import("./help.js")).groupHelp(first, verb, group, session);
  if (wantsHelp) return (await import("./help.js")).commandHelp(command, group, session);
  return run(command, words.slice(command.name.split(" ").length), session);
}

/** Runs the command that the words name, prints what it came to, and gives the exit code. */
export async function dispatch(argv: string[], session: Session): Promise<number> {
  const output = await answer(argv, session);
  if (output) session.print(output);
  return output?.ok === false ? 1 : 0;
}
