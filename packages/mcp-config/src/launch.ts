import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";

/** How a client starts `vyre mcp`. Use absolute paths: a desktop app does not have the shell's `PATH`. */
export interface Launch {
  command: string;
  args: string[];
  env?: Record<string, string>;
  /** Vyre's home folder, absolute, for the rules that keep an agent's file tools out of it. @defaultValue `~/.vyre` */
  home?: string;
  /** The CLI's own file, where `command` is a launcher, for rules that must spell it out. */
  script?: string;
}

/** Words as a POSIX shell reads them back. */
export function shellLine(words: string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** The words that stand for `vyre` in a launch. */
export const programOf = ({ command, args }: Launch): string[] => [
  command,
  ...args.slice(0, Math.max(args.indexOf("mcp"), 0)),
];

/**
 * Writes `bin/vyre` in the home, which starts the CLI on that home, and answers its path. Node's path holds its
 * version, and so may the CLI's, so a client's file that named them would be dead after an upgrade.
 */
export function writeLauncher({ home, node, script }: { home: string; node: string; script: string }): string {
  const file = join(home, "bin", "vyre");
  const text = `#!/bin/sh
# Agents' apps start Vyre through this file. To write it again: vyre mcp config <client>
export VYRE_HOME=${shellLine([home])}
script=${shellLine([script])}

start() {
  for node in ${shellLine([node])} "$(command -v node)"; do
    [ -x "$node" ] && [ -f "$script" ] && exec "$node" "$script" "$@"
  done
  vyre=$(command -v vyre) && ! [ "$vyre" -ef "$0" ] && exec "$vyre" "$@"
}

start "$@"
# A desktop app does not have the PATH of your shell.
yours=$("\${SHELL:-sh}" -lic 'printenv PATH' </dev/null 2>/dev/null | grep '^/' | tail -n 1) && [ "$yours" ] && PATH=$yours:$PATH
start "$@"
echo "error: Node or Vyre is no longer installed. Install it, then run: vyre mcp config <client>" >&2
exit 127
`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileAtomic.sync(file, text, { mode: 0o700 });
  return file;
}
