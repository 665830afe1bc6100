import { type Failure, toFailure } from "@vyre/contract";
import { logFailure } from "@vyre/home/serve";
import { STARTED_FOR, toLine } from "./socket/wire.js";
import { type Daemon, type DaemonOptions, startDaemon } from "./start.js";

const IDLE_MS = 10 * 60_000;

async function serveUntilStopped(daemon: Daemon): Promise<void> {
  const stop = (): void => void daemon.close();
  const report = (error: unknown): void => logFailure(daemon.home, error);
  // Once only, so that a second signal ends the process at once.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, stop);
  process.on("unhandledRejection", report).on("uncaughtExceptionMonitor", report);
  await daemon.closed;
}

/** Tells the command that started this process how the start went. That command may be gone already. */
const tell = (report: { error?: Failure }) => new Promise((resolve) => process.stdout.write(toLine(report), resolve));

/**
 * Makes this whole process a daemon, until it is stopped by `down` or a signal.
 *
 * When a client started the process, it tells that client how the start went, leaves after ten idle minutes, and
 * exits. Otherwise it stays, calls `onReady`, throws what `startDaemon` throws, and resolves once stopped.
 */
export async function runDaemon(options: DaemonOptions & { onReady?(daemon: Daemon): void } = {}): Promise<void> {
  const purpose = process.env[STARTED_FOR];
  delete process.env[STARTED_FOR];
  process.umask(0o077);
  if (!purpose) {
    const daemon = await startDaemon(options);
    options.onReady?.(daemon);
    return serveUntilStopped(daemon);
  }

  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  try {
    const daemon = await startDaemon({ idleMs: IDLE_MS, rescue: purpose === "restore", ...options });
    // The command's folder may be deleted, or on a disk that is to be ejected.
    process.chdir("/");
    void tell({});
    await serveUntilStopped(daemon);
  } catch (thrown) {
    const error = toFailure(thrown);
    const lost = error.code === "already_running";
    await tell(lost ? {} : { error });
    if (!lost) process.exitCode = 1;
  }
  process.exit();
}
