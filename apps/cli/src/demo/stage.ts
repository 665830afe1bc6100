import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { openSession, type Session } from "../frame/session.js";
import { launch } from "../launch.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * A temporary home with its own daemon. Both go when `strike` is called or the process ends,
 * whether by Ctrl-C, a closed pipe or a failure.
 */
export async function openStage({ json }: Session) {
  const home = mkdtempSync(join(tmpdir(), "vyre-demo-"));
  // The daemon inherits this. A throwaway key has no place in the person's keychain.
  process.env.VYRE_KEYCHAIN = "off";
  process.env.VYRE_NOTIFY = "off";
  const session = openSession(json ? ["--json"] : [], home);
  const beforehand: (() => void)[] = [];

  // Synchronous, because nothing else runs once a process is exiting.
  function strike(): void {
    process.off("exit", strike);
    for (const step of beforehand) step();
    const { command, args } = launch("down");
    spawnSync(command, args, { env: { ...process.env, VYRE_HOME: home }, stdio: "ignore" });
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
  process.on("exit", strike);

  const starting = session.request("status", {}, "Starting a daemon in a temporary home");
  for (const name of SIGNALS) {
    const leave = () => process.exit(128 + constants.signals[name]);
    // A daemon that is still starting could not be found and stopped.
    process.on(name, () => void starting.then(leave, leave));
  }
  return {
    home,
    session,
    wall: (await starting).wall,
    strike,
    beforeStrike: (step: () => void) => beforehand.push(step),
  };
}
