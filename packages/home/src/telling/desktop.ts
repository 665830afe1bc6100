import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Alert } from "./alerts.js";

const ON_MAC = ["on run words_", "display notification (item 2 of words_) with title (item 1 of words_)", "end run"];

/** Raises a desktop notification. A machine with no desktop has nobody to tell, which is no failure. */
export async function notifyDesktop({ title, body, url }: Alert, env: NodeJS.ProcessEnv): Promise<void> {
  const text = url ? `${body}\n${url}` : body;
  const [program, ...args] =
    process.platform === "darwin"
      ? ["osascript", ...ON_MAC.flatMap((line) => ["-e", line]), title, text]
      : ["notify-send", "--app-name=Vyre", title, text];
  await promisify(execFile)(program, args, { env, timeout: 5_000 }).catch(() => {});
}
