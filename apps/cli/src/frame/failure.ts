import { toFailure, VyreError, visible } from "@vyre/contract";
import { visibleLines } from "../terminal/words.js";
import { withHint } from "./hints.js";
import type { Session } from "./session.js";

/** What each exit code means. */
export const EXIT_CODES = [
  { exit: 0, meaning: "Done. A held call counts as done" },
  { exit: 1, meaning: "Failed" },
  { exit: 2, meaning: "The command was typed wrongly", code: "usage" },
  { exit: 3, meaning: "Your presence is needed: open the link that is printed", code: "presence_needed" },
  { exit: 4, meaning: "The vault is locked", code: "locked" },
  { exit: 5, meaning: "The daemon cannot be reached", code: "daemon_unreachable" },
  { exit: 130, meaning: "Stopped with Ctrl-C", code: "interrupted" },
];

/** A failure with more to show than a sentence. */
export class CommandError extends VyreError {
  /** Lines under the message, already safe to print. */
  help: string[] = [];
  /** Set when the code is not Vyre's own, and so says nothing about the exit code. */
  exit?: number;

  constructor(code: string, message: string, more: Partial<Pick<CommandError, "help" | "exit">> = {}) {
    super(code, message);
    Object.assign(this, more);
  }
}

export const usageError = (message: string, help: string[] = []) => new CommandError("usage", message, { help });

/** Prints whatever was thrown, without a stack unless `VYRE_DEBUG` is set, and gives the exit code. */
export function reportFailure(session: Session, thrown: unknown): number {
  const { code } = toFailure(thrown);
  const message = withHint(toFailure(thrown));
  const { help, exit } = thrown instanceof CommandError ? thrown : new CommandError(code, message);
  if (session.json) session.print({ json: { error: { code, message } }, text: [] });
  // Later lines are set in, so that none can pass for a message of its own.
  else session.note([`${session.paint.bad(`error[${code}]`)}: ${visibleLines(message).join("\n  ")}`, help]);
  if (process.env.VYRE_DEBUG && thrown instanceof Error) session.note(thrown.stack?.split("\n").map(visible));
  return exit ?? EXIT_CODES.find((row) => row.code === code)?.exit ?? 1;
}
