import { dispatch } from "./frame/dispatch.js";
import { reportFailure } from "./frame/failure.js";
import { openSession } from "./frame/session.js";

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

dispatch(argv, session)
  .catch((error: unknown) => reportFailure(session, error))
  .then((code) => {
    process.exitCode = code;
  });
