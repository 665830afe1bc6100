// vitest runs this once, before any test.
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MODULES = fileURLToPath(new URL("../examples/modules", import.meta.url));
const writtenAt = (...path) => statSync(join(...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Gives each example module that has dependencies its own node_modules, as its author would. pnpm's links lead outside
 * the folder, where neither the installer nor the wall follows.
 */
function installExamples() {
  for (const entry of readdirSync(MODULES, { withFileTypes: true }).filter((one) => one.isDirectory())) {
    const dir = join(MODULES, entry.name);
    if (writtenAt(dir, "package-lock.json") <= writtenAt(dir, "node_modules/.package-lock.json")) continue;
    const flags = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"];
    execFileSync("npm", ["ci", "--prefix", dir, ...flags], { stdio: ["ignore", "ignore", "inherit"] });
  }
}

export default function beforeTests() {
  installExamples();
  // From here on only loopback is reached, and Node would parse these certificates again in every process that starts.
  delete process.env.NODE_EXTRA_CA_CERTS;
}
