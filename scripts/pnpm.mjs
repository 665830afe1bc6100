// Runs the pinned pnpm on a machine that has only Node and npm: node scripts/pnpm.mjs <arguments>
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", VYRE_BOOTSTRAP: "1" };
// An outer `npm install -g` leaks these into everything it starts.
for (const key of ["global", "location", "prefix"]) delete env[`npm_config_${key}`];

const { status } = spawnSync("npx", ["--yes", "--prefer-offline", packageManager, ...process.argv.slice(2)], {
  cwd: root,
  env,
  shell: process.platform === "win32",
  stdio: "inherit",
});
process.exit(status ?? 1);
