// Publishes each tarball in dist/ that the registry lacks, dependencies first. A run that failed can be repeated.
import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { closure, type Package, packages, ROOT, tarballOf } from "./workspace.js";

async function isPublished({ name, version }: Package): Promise<boolean> {
  try {
    const { stdout } = await promisify(execFile)("npm", ["view", `${name}@${version}`, "version", "--prefer-online"]);
    return stdout.trim() === version;
  } catch (error) {
    if (String(error).includes("E404")) return false;
    throw error;
  }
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

const published = await Promise.all(all.map(isPublished));
for (const one of all.filter((_, index) => !published[index])) {
  execFileSync("npm", ["publish", tarballOf(one), "--access=public", "--loglevel=warn"], { stdio: "inherit" });
}
execFileSync("pnpm", ["exec", "changeset", "tag"], { cwd: ROOT, stdio: "inherit" });
