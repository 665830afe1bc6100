import { existsSync } from "node:fs";
import { isRecord, toFailure, VyreError, visible } from "@vyre/contract";
import type { ModuleCommand } from "@vyre/daemon/client";
import { holdCard } from "../cards/gate-card.js";
import { FIRST_WORDS, loadCommands } from "../commands/table.js";
import { answerOutput, showTip } from "../terminal/answer.js";
import { ask } from "../terminal/prompts.js";
import { quoted } from "../terminal/words.js";
import type { Command } from "./command.js";
import { CommandError, usageError } from "./failure.js";
import { argument, option, type Param, toggle } from "./params.js";
import type { Session } from "./session.js";
import { didYouMean } from "./suggest.js";

const MODULE_NAME = /^[a-z][a-z0-9-]{1,40}$/;

function paramsOf({ args, options }: ModuleCommand): Record<string, Param> {
  const entries = options.map(({ key, types, required, description, choices, default: preset }) => {
    const type = types.join(" or ");
    const facts = [
      choices?.join(", ") ?? (type === "array" ? "a list: repeat it, or give JSON" : type),
      required && "required",
      preset !== undefined && `default ${JSON.stringify(preset)}`,
    ];
    const known = facts.filter(Boolean).join(", ");
    const help = visible(description ? `${description}${known && ` (${known})`}` : known);
    const flag = type === "boolean" ? toggle(help) : option(visible(types.join("|")) || "value", help);
    return [visible(key), args.includes(key) ? argument(help) : flag];
  });
  return Object.fromEntries(entries);
}

function exampleOf({ module, verb, args, example }: ModuleCommand): string {
  const input = isRecord(example) ? example : {};
  const typed = (value: unknown) => quoted(typeof value === "string" ? value : JSON.stringify(value));
  const gap = args.findIndex((key) => !Object.hasOwn(input, key));
  const positional = gap === -1 ? args : args.slice(0, gap);
  const flags = Object.keys(input).filter((key) => !positional.includes(key));
  return [
    `vyre ${module} ${verb}`,
    ...positional.map((key) => typed(input[key])),
    ...flags.map((key) => `${quoted(`--${key}`)} ${typed(input[key])}`),
  ].join(" ");
}

async function run(entry: ModuleCommand, typed: string[], session: Session): Promise<undefined> {
  const { module, verb, options } = entry;
  const ours = ["--json", ...(options.some(({ key }) => key === "yes") ? [] : ["--yes", "-y"])];
  const end = typed.includes("--") ? typed.indexOf("--") : typed.length;
  const argv = typed.filter((word, at) => at > end || !ours.includes(word));
  let answer = await session.request("command.run", { module, verb, argv }, `Running ${module} ${verb}`);
  if (answer.error?.code === "bad_input") {
    const help = ["", `Usage:   ${entry.usage}`, `Example: ${exampleOf(entry)}`];
    throw new CommandError("bad_input", answer.error.message, { help });
  }
  // The module chose this verb's name, so only the Gate's own card can clear it.
  if (answer.held !== undefined) {
    const { hold } = await session.request("gate.show", { id: answer.held });
    (session.canAsk ? session.note : session.say)([holdCard(session, hold), ""]);
    if (session.canAsk && (await ask(`Approve ${hold.id}?`))) {
      answer = await session.request("gate.approve", { id: hold.id }, `Running ${hold.id}`);
    }
  }
  session.print(answerOutput(session, answer));
  if (!answer.held) await showTip(session, module);
}

const asCommand = (entry: ModuleCommand): Command => ({
  name: `${entry.module} ${entry.verb}`,
  summary: visible(entry.summary ?? entry.description).replace(/\.$/, ""),
  details: `It calls ${entry.tool}${entry.outward ? ", which acts as you outside, so the Gate shows its card first" : ""}.`,
  params: paramsOf(entry),
  usage: entry.usage,
  example: exampleOf(entry),
  shape: "{data}, {held} or {error}",
  run: ({ argv }, session) => run(entry, argv as string[], session),
});

async function unknownWord(word: string, modules: string[]): Promise<never> {
  const names = (await loadCommands()).map(({ name }) => name);
  const [owner] = names.filter((name) => name.endsWith(` ${word}`));
  const hint = owner ? `. Did you mean vyre ${owner}?` : didYouMean(word, [...FIRST_WORDS, ...modules], "vyre ");
  throw usageError(
    `there is no command or module ${JSON.stringify(word)}${hint || ". See them all with: vyre --help"}`,
  );
}

/** The commands of the installed module with this name. */
export async function moduleVerbs(module: string, session: Session): Promise<Command[]> {
  // A typo is no reason to make a home.
  if (!MODULE_NAME.test(module) || !existsSync((await session.daemon()).home)) return unknownWord(module, []);
  try {
    const { commands } = await session.request("command.list", { module });
    if (commands.length > 0) return commands.map(asCommand);
  } catch (error) {
    if (toFailure(error).code !== "not_found") throw error;
    const { commands } = await session.request("command.list", {});
    return unknownWord(
      module,
      commands.map((entry) => entry.module),
    );
  }
  throw new VyreError("usage", `${module} has no commands of its own. List its tools with: vyre tools`);
}
