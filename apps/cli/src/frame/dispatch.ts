import { findGroup } from "../commands/table.js";
import { version } from "../version.js";
import type { Output } from "./command.js";
import { hasFlag, type Session } from "./session.js";
import { runCommand } from "./start.js";

const GLOBAL_FLAGS = ["--json", "--help", "-h"];

/** Finds the command that the words name, and runs it or gives its help. */
export async function dispatch(argv: string[], session: Session): Promise<Output | undefined> {
  const words = [...argv];
  while (GLOBAL_FLAGS.includes(words[0] ?? "")) words.shift();
  const wantsHelp = (words[0] === "help" && words.shift()) || hasFlag(argv, "--help") || hasFlag(argv, "-h");
  const [first, second] = words;
  if (first === "--version" || first === "-v") return { json: { version }, text: version };
  if (first === undefined || GLOBAL_FLAGS.includes(first)) return (await import("./help.js")).overview(session);

  const group = (await findGroup(first)) ?? (await (await import("./module-verbs.js")).moduleVerbs(first, session));
  const verb = second?.startsWith("-") ? undefined : second;
  // Beside other verbs, as with `mcp`, a word that is none of them is a slip and not an argument.
  const isBare = verb === undefined || group.length === 1;
  const command = group.find(({ name }) => name === `${first} ${verb}` || (isBare && name === first));
  if (!command) {
    const { groupHelp, noSuchVerb } = await import("./help.js");
    if (wantsHelp && verb === undefined) return groupHelp(first, group, session);
    throw noSuchVerb(first, verb, group, session);
  }
  if (wantsHelp) return (await import("./help.js")).commandHelp(command, group, session);
  return runCommand(command, words.slice(command.name.split(" ").length), session);
}
