import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Failure, VyreError } from "@vyre/contract";
import { removeTree } from "./home/disk.js";
import type { Progress } from "./installer-type.js";
import { badSource } from "./sources/refusals.js";

/** What `npm-main.ts` sends to its parent. */
export type NpmNews = Progress | { failure: Failure };

const MOST_MINUTES = 10;

const FIXES: [code: RegExp, fix: string][] = [
  [/^(E404|ETARGET|ENOVERSIONS)$/, "Check the name and the version"],
  [/^(E401|E403|ENEEDAUTH)$/, "Sign in with: npm login"],
  [/^EALLOW/, "Only packages of the registry can be pinned and installed without scripts"],
  [/^(ECONN|ENOTFOUND|EAI_|ETIME|ERR_SOCKET|E5\d\d)/, "Check the connection, and npm's registry and proxy settings"],
];

function explain({ code, message }: Failure): VyreError {
  const [, fix = "See whether npm itself can install it"] = FIXES.find(([codes]) => codes.test(code)) ?? [];
  return badSource(`npm said: ${message.replace(/\s+/g, " ").replace(/\.$/, "")}`, fix);
}

/**
 * Gives the package in `dir` its dependencies, pinned in its `package-lock.json`. With `spec`, it first fetches the
 * package itself. It follows the person's npm settings, and runs no script.
 */
export async function installFromNpm(
  dir: string,
  spec: string | undefined,
  onProgress?: (progress: Progress) => void,
): Promise<void> {
  const main = fileURLToPath(new URL("../dist/npm-main.js", import.meta.url));
  const cwd = await mkdtemp(join(dirname(dir), "npm-"));
  const timeout = MOST_MINUTES * 60_000;
  const child = fork(main, spec ? [dir, spec] : [dir], { cwd, timeout, execArgv: [], stdio: "ignore" });
  let failure: Failure | undefined;
  child.on("message", (news: NpmNews) => {
    if ("failure" in news) failure = news.failure;
    else onProgress?.(news);
  });
  const [code] = await once(child, "close");
  await removeTree(cwd);
  if (code === 0) return;
  if (child.killed)
    throw new VyreError("timeout", `npm did not finish within ${MOST_MINUTES} minutes. Check the connection`);
  throw explain(failure ?? { code: "", message: "nothing, and ended early" });
}
