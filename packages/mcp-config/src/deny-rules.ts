import type { Launch } from "./config.js";

/** Text to merge into one of a client's files. */
export interface Snippet {
  file: string;
  text: string;
}

const DEFAULT_HOME = "~/.vyre";

const snippet = (file: string, value: unknown): Snippet => ({ file, text: JSON.stringify(value, null, 2) });

/** Words as a POSIX shell reads them back. */
export function shellLine(words: string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** The ways to spell the command: by name, and as the snippet shows it to any agent that reads the file. */
function spellings({ command, args }: Launch): string[][] {
  const at = args.indexOf("mcp");
  return command === "vyre" || at === -1 ? [["vyre"]] : [["vyre"], [command, ...args.slice(0, at)]];
}

export function claudeCodeRules(launch: Launch): Snippet {
  // In these rules one slash is relative to the settings file, and two are absolute.
  const home = launch.home ? `/${launch.home}` : DEFAULT_HOME;
  const commands = spellings(launch).map((words) => `Bash(${shellLine(words)} *)`);
  const deny = [...commands, `Read(${home}/**)`, `Edit(${home}/**)`];
  return snippet("~/.claude/settings.json", { permissions: { deny } });
}

/** Only Cursor's command line agent reads these. */
export function cursorRules({ home = DEFAULT_HOME }: Launch): Snippet {
  const deny = ["Shell(vyre)", `Read(${home}/**)`, `Write(${home}/**)`];
  return snippet("~/.cursor/cli-config.json", { permissions: { deny } });
}

/** VS Code cannot forbid a command. `false` makes it ask the person every time. */
export function vscodeRules(): Snippet {
  return snippet("settings.json (Preferences: Open User Settings)", {
    "chat.tools.terminal.autoApprove": { "/\\bvyre\\b/": false },
  });
}

export function codexRules(launch: Launch): Snippet {
  const rule = (words: string[]) => `prefix_rule(pattern = ${JSON.stringify(words)}, decision = "forbidden")`;
  return { file: "~/.codex/rules/vyre.rules", text: spellings(launch).map(rule).join("\n") };
}
