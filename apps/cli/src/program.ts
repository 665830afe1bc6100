import { CommanderError, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { asks, said } from "./commands/asks.js";
import { backup, restore } from "./commands/backup.js";
import { call, tools } from "./commands/call.js";
import { completions } from "./commands/completions.js";
import { connections } from "./commands/connections.js";
import { doctor, down, status, up } from "./commands/daemon.js";
import { deck, demo } from "./commands/deck.js";
import { gate } from "./commands/gate.js";
import { audit, events, logs, notices, spend } from "./commands/history.js";
import { hooks } from "./commands/hooks.js";
import { hosts } from "./commands/hosts.js";
import { mcp } from "./commands/mcp.js";
import { memory } from "./commands/memory.js";
import { model } from "./commands/model.js";
import { modules } from "./commands/module/manage.js";
import { passkey } from "./commands/passkey.js";
import { profile } from "./commands/profile.js";
import { settings } from "./commands/settings.js";
import { tablette } from "./commands/tablette.js";
import { undo } from "./commands/undo.js";
import { vault } from "./commands/vault.js";
import { watchers } from "./commands/watchers.js";
import { command } from "./frame/command.js";
import { usageError } from "./frame/failure.js";
import { hasFlag, print, withoutFlags } from "./frame/session.js";
import { version } from "./version.js";

/** Every first word, under its heading in `vyre --help`. A new one would take a name from modules. */
export const SECTIONS: Record<string, CommandUnknownOpts[]> = {
  "Start here": [demo, deck],
  Modules: [modules, tablette],
  Tools: [tools, call, mcp, profile],
  "What you allow": [gate, asks, said, undo, passkey],
  "What modules use": [vault, hosts, connections, model, settings, watchers, hooks],
  "What happened": [notices, memory, events, logs, audit, spend],
  "This machine": [up, down, status, doctor, backup, restore, completions],
};

/** `vyre` itself. */
export const program = command(
  "vyre",
  "agent tools that run walled off, never see a key, and act as you only when you approve",
  {
    details: "An installed module's own commands are vyre <module> <verb>.",
    example: "vyre demo",
  },
)
  .option("-v, --version", "print the version")
  .action((given) => (given.version ? print({ json: { version }, text: version }) : program.help()));

for (const [heading, words] of Object.entries(SECTIONS)) {
  for (const word of words) program.addCommand(word.helpGroup(`${heading}:`));
}

/** Agents' deny rules match a command by its words, so nothing may stand between them. */
function refuseSplit(argv: string[]): void {
  const [first, second = "", ...rest] = argv;
  const verbs = program.commands.find((word) => word.name() === first)?.commands ?? [];
  if (first === "--" || (["--", "--json"].includes(second) && verbs.some((verb) => rest.includes(verb.name())))) {
    throw usageError("put the flags after the command's words");
  }
}

/** Runs the command that the words name. A first word that is not Vyre's own is a module's name. */
export async function run(argv: string[]): Promise<void> {
  refuseSplit(argv);
  const typed = withoutFlags(argv, "--json");
  const words =
    typed[0] === "help" || hasFlag(typed.slice(0, 1), "--help", "-h") ? [...typed.slice(1), "--help"] : typed;
  const [first = "-"] = words;
  if (!first.startsWith("-") && !program.commands.some((word) => word.name() === first)) {
    const { moduleVerbs } = await import("./frame/module-verbs.js");
    program.addCommand(await moduleVerbs(program, first, words.slice(2)));
  }
  await program.parseAsync(words, { from: "user" }).catch((error: unknown) => {
    // Commander ends by throwing once it has printed help.
    if (!(error instanceof CommanderError)) throw error;
  });
}
