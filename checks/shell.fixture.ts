import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

export type Env = Record<string, string | undefined>;

/** A user's environment: ours, without what npm, pnpm and Vitest added on the way here. */
const USER: Env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^(npm_(?!config_registry)|VITEST|VYRE_|NODE_(ENV|PATH)$)/.test(key)),
);

/** Runs shell lines, and answers the exit code with all that they printed. */
export async function attempt(script: string, cwd: string, env: Env = {}) {
  const child = spawn("sh", ["-ec", `exec 2>&1\n${script}`], {
    cwd,
    env: { ...USER, NO_COLOR: "1", VYRE_KEYCHAIN: "off", VYRE_NOTIFY: "off", ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
  return { output, code };
}

/** Runs shell lines that must succeed. */
export async function sh(script: string, cwd: string, env?: Env): Promise<string> {
  const { output, code } = await attempt(script, cwd, env);
  if (code !== 0) throw new Error(`${script}\nexited with ${code}:\n${output}`);
  return output;
}
