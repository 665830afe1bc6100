// Publishes each tarball in dist/ that the registry lacks, dependencies first. A run that failed can be repeated.
import { execFileSync, spawnSync } from "node:child_process";
import { closure, type Package, packages, ROOT, tarballOf } from "./workspace.js";

function isPublished({ name, version }: Package): boolean {
  const view = spawnSync("npm", ["view", `${name}@${version}`, "version", "--prefer-online"], { encoding: "utf8" });
  if (view.status === 0) return view.stdout.trim() === version;
  if (view.stderr.includes("E404")) return false;
  throw new Error(`Cannot tell whether ${name} ${version} is published:\n${view.stderr}`);
}

function refusal({ name, version, repository }: Package): string | undefined {
  if (version === "0.0.0") return `${name} has no version yet. Run: npm run release:version`;
  if (process.env.NPM_CONFIG_PROVENANCE === "true" && !repository) {
    return `${name} has no "repository", which provenance needs. See docs/releasing.md`;
  }
  return undefined;
}

const all = closure(packages().map(({ name }) => name));
const refused = all.map(refusal).find(Boolean);
if (refused) {
  console.error(`Nothing was published: ${refused}`);
  process.exit(1);
}

for (const one of all) {
  if (isPublished(one)) continue;
  execFileSync("npm", ["publish", tarballOf(one), "--access=public", "--loglevel=warn"], { stdio: "inherit" });
}
execFileSync("pnpm", ["exec", "changeset", "tag"], { cwd: ROOT, stdio: "inherit" });
