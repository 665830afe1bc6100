import { spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { VyreError } from "@vyre/contract";
import { errno } from "../home/disk.js";
import type { FolderLimits } from "../installer-type.js";
import { walk } from "../tree/entries.js";
import { parseGitUrl } from "./git-url.js";
import { archiveBytes, badSource, tooLarge } from "./refusals.js";

const MOST_MINUTES = 5;
const WEIGH_EVERY_MS = 200;
const SETTINGS = ["core.hooksPath=/dev/null", "fetch.unpackLimit=1", "gc.auto=0", "maintenance.auto=false"];
/** These outrank the repository's own attributes, so it cannot choose a filter program or rewrite a file. */
const ATTRIBUTES = "* -filter -ident -text -export-subst -working-tree-encoding\n";
/** The person's ways to reach a remote stay. Those that point at another repository go. */
const KEPT_VARIABLES = /^GIT_(SSH|SSL|ASKPASS|CONFIG|EXEC_PATH|PROXY)/;

function environment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([key]) => !key.startsWith("GIT_") || KEPT_VARIABLES.test(key));
  return { ...Object.fromEntries(kept), GIT_TERMINAL_PROMPT: "0", GIT_ALLOW_PROTOCOL: "https:ssh:file" };
}

function sizeOf(folder: string): number {
  try {
    return [...walk(folder)].reduce((sum, { stats }) => sum + stats.size, 0);
  } catch {
    // git renamed a file under the walk. The next look sees it.
    return 0;
  }
}

/** Runs git on a bare repository, and ends it if it takes too long or too much arrives. */
function git(repository: string, limits: FolderLimits, ...args: string[]): Promise<Buffer> {
  const argv = [...SETTINGS.flatMap((setting) => ["-c", setting]), `--git-dir=${repository}`, ...args];
  // Its own session has no terminal to prompt on, and its helpers can be ended with it.
  const child = spawn("git", argv, { cwd: repository, env: environment(), detached: true, stdio: "pipe" });
  const output: Buffer[] = [];
  let [bytes, said] = [0, ""];
  let failure: Error | undefined;

  function end(error: Error): void {
    failure ??= error;
    // A helper that outlives git could hold these open.
    for (const stream of [child.stdout, child.stderr]) stream?.destroy();
    try {
      if (child.pid && child.exitCode === null && !child.signalCode) process.kill(-child.pid, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
  }
  const late = new VyreError("timeout", `git did not finish within ${MOST_MINUTES} minutes. Check the connection`);
  const deadline = setTimeout(end, MOST_MINUTES * 60_000, late);
  const scale = setInterval(() => sizeOf(repository) > archiveBytes(limits) && end(tooLarge(limits)), WEIGH_EVERY_MS);

  child.stdin?.end();
  child.stdout?.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > archiveBytes(limits)) end(tooLarge(limits));
    else output.push(chunk);
  });
  child.stderr?.on("data", (chunk: Buffer) => {
    said = (said + chunk.toString()).slice(0, 500);
  });
  child.on("error", (error) =>
    end(
      errno(error) === "ENOENT" ? badSource("git is not installed", "Install it, or add a folder or tarball") : error,
    ),
  );
  return new Promise((resolve, reject) => {
    child.on("close", (code) => {
      clearTimeout(deadline);
      clearInterval(scale);
      if (code === 0 && !failure) return resolve(Buffer.concat(output));
      const reason = `git said: ${said.trim().replace(/\s+/g, " ").replace(/\.$/, "")}`;
      reject(failure ?? badSource(reason, "Check the URL, the ref and your access. A commit needs its full id"));
    });
  });
}

/** Fetches one commit and gives it as a tar archive. Nothing is checked out, so no hook, filter or submodule runs. */
export async function archiveOf(url: string, repository: string, limits: FolderLimits) {
  const { remote, ref, folder } = parseGitUrl(url);
  const run = (...args: string[]) => git(repository, limits, ...args);
  await mkdir(join(repository, "info"), { recursive: true });
  await run("init", "--quiet", "--bare", "--template=");
  await writeFile(join(repository, "info", "attributes"), ATTRIBUTES);
  await run("fetch", "--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", "--", remote, ref);
  const commit = String(await run("rev-parse", "--verify", "FETCH_HEAD^{commit}")).trim();
  return { commit, archive: await run("archive", "--format=tar", "--prefix=module/", `${commit}:${folder}`) };
}
