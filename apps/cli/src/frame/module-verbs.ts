import { existsSync } from "node:fs";
import type { CommandUnknownOpts } from "@commander-js/extra-typings";
import { isRecord, toFailure, visible } from "@vyre/contract";
import type { ModuleCommand } from "@vyre/daemon/client";
import { holdCard } from "../cards/gate-card.js";
import { answerOutput, showTip } from "../terminal/answer.js";
import { columns } from "../terminal/layout.js";
import { ask } from "../terminal/prompts.js";
import { quoted } from "../terminal/words.js";
import { command, fullName, group, runnable } from "./command.js";
import { CommandError, usageError } from "./failure.js";
import { request, session, withoutFlags } from "./session.js";
import { didYouMean } from "./suggest.js";

const MODULE_NAME = /^[a-z][a-z0-9-]{1,40}$/;

const helpRows = ({ args, options }: ModuleCommand): string[][] =>
  options.map(({ key, types, required, description, choices, default: preset }) => {
    const type = types.join(" or ");
    const facts = [
      choices?.join(", ") ?? (type === "array" ? "a list: repeat it, or give JSON" : type),
      required && "required",
      preset !== undefined && `default ${JSON.stringify(preset)}`,
    ];
    const known = facts.filter(Boolean).join(", ");
    const flag = type === "boolean" ? `--${key}` : `--${key} <${types.join("|") || "value"}>`;
    const help = description ? `${description}${known && ` (${known})`}` : known;
    return [args.includes(key) ? `<${key}>` : flag, help].map(visible);
  });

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

async function run(entry: ModuleCommand, typed: string[]): Promise<void> {
  const { module, verb, options } = entry;
  const argv = options.some(({ key }) => key === "yes") ? typed : withoutFlags(typed, "--yes", "-y");
  let answer = await request("command.run", { module, verb, argv }, `Running ${module} ${verb}`);
  if (answer.error?.code === "bad_input") {
    const help = ["", `Usage:   ${entry.usage}`, `Example: ${exampleOf(entry)}`];
    throw new CommandError("bad_input", answer.error.message, { help });
  }
  // The module chose this verb's name, so only the Gate's own card can clear it.
  if (answer.held !== undefined) {
    const { hold } = await request("gate.show", { id: answer.held });
    (session.canAsk ? session.note : session.say)([holdCard(session, hold), ""]);
    if (session.canAsk && (await ask(`Approve ${hold.id}?`))) {
      answer = await request("gate.approve", { id: hold.id }, `Running ${hold.id}`);
    }
  }
  session.print(answerOutput(session, answer));
  if (!answer.held) await showTip(session, module);
}

/** The daemon reads the words by the tool's schema, so commander is told of none and lets them all by. */
function asCommand(entry: ModuleCommand, typed: string[]): CommandUnknownOpts {
  const outward = entry.outward ? ", which acts as you outside, so the Gate shows its card first" : "";
  const verb = command(entry.verb, visible(entry.summary ?? entry.description).replace(/\.$/, ""), {
    details: [`It calls ${entry.tool}${outward}.`, "", ...columns(helpRows(entry), session.width)].join("\n"),
    usage: entry.usage,
    example: exampleOf(entry),
    shape: "{data}, {held} or {error}",
  });
  return verb
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => run(entry, typed));
}

function unknownWord(program: CommandUnknownOpts, word: string, modules: string[]): Error {
  const owner = runnable(program).find((it) => it.name() === word);
  const known = [...program.commands.map((it) => it.name()), ...modules];
  const hint = owner ? `. Did you mean ${fullName(owner)}?` : didYouMean(word, known, "vyre ");
  return usageError(
    `there is no command or module ${JSON.stringify(word)}${hint || ". See them all with: vyre --help"}`,
  );
}

/**
 * The commands of the installed module with this name.
 *
 * @param typed The words after the verb.
 */
export async function moduleVerbs(
  program: CommandUnknownOpts,
  module: string,
  typed: string[],
): Promise<CommandUnknownOpts> {
  // A typo is no reason to make a home.
  if (!MODULE_NAME.test(module) || !existsSync((await session.daemon()).home)) throw unknownWord(program, module, []);
  const { commands } = await request("command.list", { module }).catch(async (error: unknown) => {
    if (toFailure(error).code !== "not_found") throw error;
    const all = await request("command.list", {});
    throw unknownWord(
      program,
      module,
      all.commands.map((entry) => entry.module),
    );
  });
  if (commands.length === 0) throw usageError(`${module} has no commands of its own. List its tools with: vyre tools`);
  return group(
    module,
    `the commands of ${module}`,
    commands.map((entry) => asCommand(entry, typed)),
  );
}
