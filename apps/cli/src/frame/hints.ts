/** The libraries say what is wrong, and know nothing of this command. These say what to type next. */
const HINTS: [code: string, message: RegExp, hint: string][] = [
  ["not_found", /^there is no module /, "See: vyre module list"],
  ["not_found", /^there is no command (\S+)/, "See: vyre $1 --help"],
  ["not_found", /^there is no (setting|watcher|connection) /, "See: vyre $1s list"],
  ["not_found", /^there is no (?:such )?(memory|passkey)\b/, "See: vyre $1 list"],
  ["not_found", /^there is no credential /, "See: vyre vault list"],
  ["not_found", /^there is no mapping /, "See: vyre hosts list"],
  ["not_found", /^there is no webhook /, "See: vyre hooks list"],
  ["no_such_tool", /^there is no tool /, "List the tools with: vyre tools"],
  ["already_running", /is already open/, "Stop a daemon with: vyre down"],
  ["version_mismatch", /^/, "Stop it with: vyre down"],
  ["no_deck", /^/, "Run vyre down, then vyre deck"],
  ["daemon_unreachable", /^no daemon is running|^the daemon stopped/, "Start one with: vyre up"],
  ["daemon_unreachable", /^no daemon came up|^the daemon did not start/, "Watch it with: vyre up --foreground"],
  ["damaged", /restore a backup/, "See: vyre restore --help"],
];

/** A failure's message, with the command that helps where there is one. */
export function withHint({ code, message }: { code: string; message: string }): string {
  for (const [wanted, pattern, hint] of HINTS) {
    const found = wanted === code && !/\bvyre [a-z]|\?$/.test(message) && pattern.exec(message);
    if (found) return `${message}. ${hint.replace("$1", found[1] ?? "")}`;
  }
  return message;
}
