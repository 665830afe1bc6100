import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, an ended process may stay listed for long, since nobody collects it.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch {
    return false;
  }
}

/** The socket closes a moment before the process ends. One that embeds the daemon never ends, so the wait is short. */
export async function exited(pid: number): Promise<void> {
  for (let tries = 0; tries < 100 && pid !== process.pid && isRunning(pid); tries++) await delay(10);
}
