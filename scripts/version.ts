// Turns the pending changesets into versions and changelogs.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { closure, packages, ROOT } from "./workspace.js";

const CLI = "@vyre/cli";
const applyChangesets = () => execFileSync("pnpm", ["exec", "changeset", "version"], { cwd: ROOT, stdio: "inherit" });

const before = new Map(packages().map(({ name, version }) => [name, version]));
applyChangesets();
const bumped = new Set(packages().flatMap(({ name, version }) => (before.get(name) === version ? [] : [name])));

// The CLI bundles its devDependencies, which changesets does not follow. A fix must still reach its users.
const cli = packages().find(({ name }) => name === CLI);
const bundled = closure(Object.keys(cli?.devDependencies ?? {})).filter(({ name }) => bumped.has(name));
if (bundled.length > 0 && !bumped.has(CLI)) {
  const list = bundled.map(({ name, version }) => `${name} ${version}`).join(", ");
  writeFileSync(join(ROOT, ".changeset/bundled.md"), `---\n"${CLI}": patch\n---\n\nIncludes ${list}.\n`);
  applyChangesets();
}
