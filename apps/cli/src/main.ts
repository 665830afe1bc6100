import { reportFailure } from "./frame/failure.js";
import { session } from "./frame/session.js";
import { run } from "./program.js";

for (const stream of [process.stdout, process.stderr]) {
  // A reader such as `head` may leave early, which is no failure of ours.
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    if (stream === process.stdout) process.stderr.write(`error: cannot write the output: ${error.message}\n`);
    process.exit(1);
  });
}
process.on("uncaughtException", (error) => process.exit(reportFailure(session, error)));

run(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = reportFailure(session, error);
});
