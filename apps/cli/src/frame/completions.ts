import { loadCommands } from "../commands/table.js";
import { type Command, spelling } from "./command.js";

/** After the words `path`, these may come. Where `words` has no match, the shell offers files. */
interface Step {
  path: string;
  words: string[];
  flags: string[];
  /** The flags that take one of a few words. */
  values: [flag: string, choices: readonly string[]][];
}

function steps(commands: Command[]): Step[] {
  const paths = new Set(commands.flatMap(({ name }) => [name, name.split(" ")[0] ?? ""]));
  // The longest path first, since the first match wins.
  return [...[...paths].sort((a, b) => b.length - a.length), ""].map((path) => {
    const prefix = path && `${path} `;
    const below = commands.flatMap(({ name }) =>
      name.startsWith(prefix) ? name.slice(prefix.length).split(" ", 1) : [],
    );
    const params = Object.entries(commands.find(({ name }) => name === path)?.params ?? {});
    const choices = params.flatMap(([, { kind, choices = [] }]) => (kind === "argument" ? choices : []));
    const flags = params.flatMap(([key, param]) => (param.kind === "flag" ? [spelling(key, param)] : []));
    const values: Step["values"] = params.flatMap(([key, param]) =>
      param.kind === "flag" && param.choices ? [[spelling(key, param), param.choices]] : [],
    );
    return { path, words: [...new Set([...below, ...choices])], flags: [...flags, "--json", "--help"], values };
  });
}

const shellCases = (all: Step[]): string =>
  all
    .flatMap(({ path, words, flags, values }) => [
      ...values.map(([flag, choices]) => `    "${path} "*"${flag}") next="${choices.join(" ")}" ;;`),
      `    "${path}") next="${words.join(" ")}" flags="${flags.join(" ")}" ;;`,
      ...(path ? [`    "${path} "*) flags="${flags.join(" ")}" ;;`] : []),
    ])
    .join("\n");

const bash = (all: Step[]) => `_vyre() {
  local IFS=$' \\t\\n' next="" flags="" word="\${COMP_WORDS[COMP_CWORD]}"
  case "\${COMP_WORDS[*]:1:COMP_CWORD-1}" in
${shellCases(all)}
  esac
  [[ $word == -* ]] && next=$flags
  COMPREPLY=($(compgen -W "$next" -- "$word"))
}
complete -o default -F _vyre vyre`;

const zsh = (all: Step[]) => `#compdef vyre
_vyre() {
  local next="" flags=""
  case "\${(j: :)words[2,CURRENT-1]}" in
${shellCases(all)}
  esac
  [[ $PREFIX == -* ]] && next=$flags
  compadd -- \${=next} || _files
}
if [[ \${funcstack[1]} == _vyre ]]; then _vyre; else compdef _vyre vyre; fi`;

function fish(all: Step[]): string {
  const lines = all.flatMap(({ path, words, flags, values }) => {
    const long = flags.map((flag) => `-l ${flag.slice(2)}`);
    return [
      ...(words.length > 0 ? [`complete -c vyre -f -n '__vyre_after "${path}"' -a '${words.join(" ")}'`] : []),
      `complete -c vyre -n '__vyre_after "${path}( .*)?"' ${long.join(" ")}`,
      ...values.map(
        ([flag, choices]) => `complete -c vyre -f -n '__vyre_after "${path} (.* )?${flag}"' -a '${choices.join(" ")}'`,
      ),
    ];
  });
  return `function __vyre_after
  set -l words (commandline -opc)
  set -e words[1]
  string match -qr -- "^$argv[1]\\$" "$words"
end
${lines.join("\n")}`;
}

/** A script that completes commands and flags from the table. It never runs `vyre`, so it answers at once. */
export async function completionScript(shell: string): Promise<string> {
  const script = shell === "bash" ? bash : shell === "zsh" ? zsh : fish;
  return script(steps(await loadCommands()));
}
