import { existsSync } from "node:fs";
import type { Shelf } from "./records.js";

const REMEMBERED = ["XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS"];

/**
 * The person's environment. An MCP client strips nearly all of it from what it starts, and may be the one to start the
 * daemon. So a home remembers the variables that it needs, and stands in for those that are missing.
 */
export function environmentOf(remembered: Shelf<string>, given: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  const env = { ...given };
  for (const name of REMEMBERED) {
    const [now, before] = [given[name], remembered.get(name)];
    if (!now && before) env[name] = before;
    try {
      if (now && now !== before) remembered.set(name, now);
    } catch {
      // A home on a full disk must still open, and the next start tries again.
    }
  }
  const usual = `/run/user/${process.getuid?.()}`;
  if (!existsSync(env.XDG_RUNTIME_DIR ?? "") && existsSync(usual)) env.XDG_RUNTIME_DIR = usual;
  // The keychain is on the session's bus. A remembered address may be that of an earlier login, and this one cannot be.
  if (!given.DBUS_SESSION_BUS_ADDRESS && existsSync(`${env.XDG_RUNTIME_DIR}/bus`)) {
    env.DBUS_SESSION_BUS_ADDRESS = `unix:path=${env.XDG_RUNTIME_DIR}/bus`;
  }
  return env;
}
