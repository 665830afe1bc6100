import { type Failure, VyreError, visible } from "@vyre/contract";
import { readLine, STARTED_FOR, toError } from "./wire.js";

/** A program and its arguments. */
export type Command = readonly [program: string, ...args: string[]];

/**
 * Starts a daemon in the background, and resolves once it or a rival owns the home.
 *
 * @throws the reason that the daemon gives for not starting.
 */
export async function launch(home: string, command: Command, purpose: "use" | "restore"): Promise<void> {
  const { spawn } = await import("node:child_process");
  const env = { ...process.env, VYRE_HOME: home, [STARTED_FOR]: purpose };
  // The shell leaves at once, so the daemon is nobody's child: some clients end every descendant of their MCP server.
  const child = spawn("/bin/sh", ["-c", '"$@" &', "sh", ...command], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let complaint = "";
  const complain = (text: unknown): void => {
    complaint = `${complaint}${text}`.slice(-1000);
  };
  child.on("error", complain).stderr.on("data", complain);
  const closed = new Promise((resolve) => child.once("close", resolve));
  try {
    const report = await readLine<{ error?: Failure }>(child.stdout);
    if (report?.error) throw toError(report.error);
    if (report) return;
    await closed;
    const why = visible(complaint.trim()) || "it gave no reason";
    throw new VyreError("daemon_unreachable", `the daemon did not start: ${why}`);
  } finally {
    child.stdout.destroy();
    child.stderr.destroy();
    child.unref();
  }
}
