import { Command, type CommanderError, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { usageError } from "./failure.js";
import { print, session } from "./session.js";
import { didYouMean } from "./suggest.js";

/** What help and docs/cli.md say of a command, beyond what commander knows. */
export interface About {
  /** More for `--help`, where the summary is not enough. */
  details?: string;
  /** The usage line, for a command that reads its own words. */
  usage?: string;
  example: string;
  /** What `--json` prints. A word that only gathers other commands has none. */
  shape?: string;
}

const ABOUT = new WeakMap<object, About>();

/** A command's name with the words before it, from `vyre` on. */
export const fullName = (it: CommandUnknownOpts): string =>
  it.parent ? `${fullName(it.parent)} ${it.name()}` : it.name();

function usageOf(it: CommandUnknownOpts): string {
  const given = it.registeredArguments.map((argument) => {
    const name = `${argument.name()}${argument.variadic ? "..." : ""}`;
    return argument.required ? `<${name}>` : `[${name}]`;
  });
  const flags = it.options.map(({ flags, mandatory, argChoices }) => {
    const flag = flags
      .replace(/^-\w, /, "")
      .replace(/<.*>/, (label) => (argChoices ? `<${argChoices.join("|")}>` : label));
    return mandatory ? flag : `[${flag}]`;
  });
  const verb = it.commands.length === 0 ? [] : [ABOUT.get(it)?.shape ? "[command]" : "<command>"];
  return [fullName(it), ...given, ...flags, ...verb].join(" ");
}

/** What `--help --json` prints of a command. */
export const described = (it: CommandUnknownOpts) => ({
  name: fullName(it).replace("vyre ", ""),
  summary: it.summary(),
  usage: usageOf(it),
  ...ABOUT.get(it),
});

/** The commands at or below this one that do something. */
export const runnable = (it: CommandUnknownOpts): CommandUnknownOpts[] => [
  ...(ABOUT.get(it)?.shape ? [it] : []),
  ...it.commands.flatMap(runnable),
];

/** A usage error that ends with how the command is typed. */
function misuse(it: CommandUnknownOpts, message: string): Error {
  const { usage, example } = described(it);
  const verbs = it.commands.map((verb) => verb.name()).join(", ");
  const help = [`Usage:   ${usage}`, ...(verbs && it.parent ? [`One of:  ${verbs}`] : []), `Example: ${example}`];
  return usageError(message, ["", ...help]);
}

function complaint(it: CommandUnknownOpts, { code, message }: CommanderError): string {
  const [name, verb, verbs] = [fullName(it), it.args[0], it.commands.map((each) => each.name())];
  if (code === "commander.help") return `${name} needs one of its commands`;
  if (verb && verbs.length > 0 && /unknownCommand|excessArguments/.test(code)) {
    return `${name} has no command ${JSON.stringify(verb)}${didYouMean(verb, verbs, `${name} `)}`;
  }
  // What follows = in an unknown flag is not repeated: it may be a secret that was typed by mistake.
  const safe = code === "commander.unknownOption" ? message.replace(/=.*'/s, "'") : message;
  return safe.replace("error: ", "").replace(/\n\((.*)\)$/, ". $1");
}

/** Commander lets the last of two values win, takes a flag as the value of another, and drops one before the verb. */
function refuseDoubt(it: CommandUnknownOpts, running: CommandUnknownOpts): void {
  if (running !== it) {
    if (Object.keys(it.opts()).length > 0) throw misuse(running, `put the flags after ${running.name()}`);
    return;
  }
  const typed = it.parent?.args ?? [];
  for (const option of it.options.filter(({ required }) => required)) {
    const { long } = option;
    const places = typed.flatMap((word, at) => (word.split("=")[0] === long ? [at] : []));
    const value = it.getOptionValue(option.attributeName());
    if (places.length > 1 && typeof value !== "object") throw misuse(it, `${long} is given twice. Give it once`);
    if (value !== undefined && places.some((at) => typed[at] === long && typed[at + 1]?.startsWith("--"))) {
      throw misuse(it, `${long} needs a value: ${option.flags}`);
    }
  }
}

/** A commander command that fails as Vyre's do, with an example and a `--json` shape in its help. */
export function command(name: string, summary: string, about: About): Command {
  const { details, example, shape } = about;
  const { strong } = session.paint;
  const it = new Command(name);
  ABOUT.set(it, about);
  const json = () => (it.commands.length > 0 ? { commands: runnable(it).map(described) } : described(it));
  const after = [shape && `${strong("With --json:")} ${shape}`, `${strong("Example:")} ${example}`].filter(Boolean);
  return it
    .summary(summary)
    .description(`${summary.charAt(0).toUpperCase()}${summary.slice(1)}.${details ? ` ${details}` : ""}`)
    .enablePositionalOptions()
    .helpCommand(false)
    .configureHelp({
      commandUsage: () => described(it).usage,
      subcommandTerm: (verb) => verb.name(),
      styleTitle: strong,
    })
    .configureOutput({
      writeOut: (help) => print({ json: json(), text: [help, after] }),
      writeErr: () => {},
      getOutHelpWidth: () => session.width,
    })
    .hook("preAction", refuseDoubt)
    .exitOverride((error) => {
      throw error.exitCode === 0 ? error : misuse(it, complaint(it, error));
    });
}

/** A word that only gathers other commands, as `gate` does. */
export function group(name: string, summary: string, verbs: CommandUnknownOpts[]): Command {
  const it = command(name, summary, { example: verbs.map(described)[0]?.example ?? "" });
  for (const verb of verbs) it.addCommand(verb);
  return it;
}
