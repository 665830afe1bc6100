// Installs and builds with only Node and npm. A step's output is shown only when it fails.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const pnpm = fileURLToPath(new URL("pnpm.mjs", import.meta.url));

function step(label, ...args) {
  process.stderr.write(`${label}... `);
  const started = Date.now();
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [pnpm, ...args], {
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 64 * 1024 * 1024,
  });
  if (status !== 0) {
    console.error(`failed\n\n${error?.message ?? stdout + stderr}`);
    process.exit(status ?? 1);
  }
  console.error(`${Math.ceil((Date.now() - started) / 1000)} s`);
}

step("Installing dependencies", "install", "--frozen-lockfile");
step("Building", "run", "build");
