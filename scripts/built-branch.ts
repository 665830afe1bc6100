// Commits the packed CLI as the whole of the branch `built`, so that a git URL can be installed with no script run.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { packages, ROOT, tarballOf } from "./workspace.js";

const repository = resolve(process.argv[2] ?? ROOT);
const cli = packages().find(({ name }) => name === "@vyre/cli");
if (!cli) throw new Error("the workspace has no @vyre/cli");

const dir = mkdtempSync(join(tmpdir(), "vyre-built-"));
const run = (command: string, ...args: string[]) => execFileSync(command, args, { cwd: dir, stdio: "inherit" });
try {
  run("tar", "-xzf", tarballOf(cli), "--strip-components=1");
  // With a build script, npm would first install every development dependency.
  run("npm", "pkg", "delete", "scripts", "devDependencies");
  run("git", "init", "--quiet");
  run("git", "add", "--all", "--force");
  run("git", "-c", "user.name=Vyre", "-c", "user.email=", "commit", "--quiet", "--message", `Build ${cli.version}`);
  run("git", "push", "--quiet", "--force", repository, "HEAD:refs/heads/built");
} finally {
  rmSync(dir, { recursive: true, force: true });
}
