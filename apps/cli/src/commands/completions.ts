import { Argument, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { command } from "../frame/command.js";
import { print } from "../frame/session.js";

/** Each script asks this command what may come next, and offers files when nothing does. */
const SCRIPTS = {
  bash: `_vyre() {
  local IFS=$' \\t\\n'
  COMPREPLY=($(vyre completions bash -- "\${COMP_WORDS[@]:1:COMP_CWORD-1}" "\${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _vyre vyre`,
  zsh: `#compdef vyre
_vyre() { compadd -- $(vyre completions zsh -- "\${(@)words[2,CURRENT-1]}" "$PREFIX") || _files }
if [[ \${funcstack[1]} == _vyre ]]; then _vyre; else compdef _vyre vyre; fi`,
  fish: `function __vyre_next
  set -l last (commandline -ct)
  vyre completions fish -- (commandline -opc)[2..-1] "$last"
end
complete -c vyre -a '(__vyre_next)'`,
};

function next(it: CommandUnknownOpts, before: string[], last: string): readonly string[] {
  const below = it.commands.find((verb) => verb.name() === before[0]);
  if (below) return next(below, before.slice(1), last);
  if (last.startsWith("-")) return [...it.options.flatMap(({ long }) => long ?? []), "--json", "--help"];
  if (before.length > 0) return it.options.find(({ long }) => long === before.at(-1))?.argChoices ?? [];
  return [...it.commands.map((verb) => verb.name()), ...(it.registeredArguments[0]?.argChoices ?? [])];
}

/** `vyre completions`. */
export const completions = command("completions", "print a completion script for bash, zsh or fish", {
  details:
    "In ~/.bashrc or ~/.zshrc, add the example with your shell's name. " +
    "For fish, save the script as ~/.config/fish/completions/vyre.fish.",
  example: 'eval "$(vyre completions bash)"',
  shape: "{shell, script}",
})
  .addArgument(new Argument("<shell>", "your shell").choices(["bash", "zsh", "fish"] as const))
  .argument("[words...]", "what is typed so far. The script passes them, and gets what may come next")
  .action((shell, typed, _, { parent }) => {
    const last = typed.at(-1);
    if (last === undefined || !parent) return print({ json: { shell, script: SCRIPTS[shell] }, text: SCRIPTS[shell] });
    const words = next(parent, typed.slice(0, -1), last).filter((word) => word.startsWith(last));
    print({ json: { words }, text: words });
  });
