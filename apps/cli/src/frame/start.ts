import { toFailure } from "@vyre/contract";
import { type Command, type Output, usageOf } from "./command.js";
import { CommandError, reportFailure, usageError } from "./failure.js";
import { parse } from "./parse.js";
import { openSession, type Session } from "./session.js";

/** Runs a command on the words after its name. A usage error gains the usage line and the example. */
export async function runCommand(command: Command, argv: string[], session: Session): Promise<Output | undefined> {
  try {
    return await command.run(command.usage ? { argv } : await parse(command, argv), session);
  } catch (error) {
    const { code, message } = toFailure(error);
    if (code !== "usage" || (error instanceof CommandError && error.exit)) throw error;
    const usage = command.usage ? [] : [`Usage:   ${usageOf(command)}`];
    throw usageError(message, ["", ...usage, `Example: ${command.example}`]);
  }
}

/** Makes this process the CLI: prints what `answer` comes to or throws, and sets the exit code. */
export async function start(answer: (argv: string[], session: Session) => Promise<Output | undefined>): Promise<void> {
  const argv = process.argv.slice(2);
  const session = openSession(argv);
  for (const stream of [process.stdout, process.stderr]) {
    // A reader such as `head` may leave early, which is no failure of ours.
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE") process.exit();
      if (stream === process.stdout) process.stderr.write(`error: cannot write the output: ${error.message}\n`);
      process.exit(1);
    });
  }
  process.on("uncaughtException", (error) => process.exit(reportFailure(session, error)));

  try {
    const output = await answer(argv, session);
    if (output?.ok === false) process.exitCode = 1;
    if (output) session.print(output);
  } catch (error) {
    process.exitCode = reportFailure(session, error);
  }
}
