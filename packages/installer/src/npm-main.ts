// The program that talks to the registry. It is a process of its own because npm's libraries are large, and report
// through events on `process`. It runs none of what it fetches.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import Arborist from "@npmcli/arborist";
import Config from "@npmcli/config";
import definitions from "@npmcli/config/lib/definitions/index.js";
import pacote from "pacote";
import type { NpmNews } from "./npm.js";

/** These outrank the person's settings. A git or folder dependency is built by its scripts, and a URL is not pinned. */
const FIXED = {
  ignoreScripts: true,
  allowGit: "none",
  allowRemote: "none",
  allowFile: "none",
  allowDirectory: "none",
  omit: ["dev"],
  global: false,
  dryRun: false,
  audit: false,
  binLinks: false,
  installStrategy: "hoisted",
  packageLock: true,
  packageLockOnly: false,
  save: true,
  omitLockfileRegistryResolved: true,
};

const [dir = "", spec] = process.argv.slice(2);
const tell = (news: NpmNews) => new Promise((sent) => process.send?.(news, sent));

/** The person's registry, tokens and proxy. The working folder is empty, so no package's own `.npmrc` is read. */
async function settings(): Promise<object> {
  const cwd = process.cwd();
  const config = new Config({ ...definitions, npmPath: cwd, argv: [], cwd });
  await writeFile("package.json", "{}");
  await config.load();
  return { ...config.flat, ...FIXED };
}

async function installDependencies(options: object): Promise<void> {
  const arborist = new Arborist({ ...options, path: dir });
  const { inventory } = await arborist.buildIdealTree(options);
  const total = [...inventory.values()].filter(({ isRoot, inert }) => !isRoot && !inert).length;
  let done = 0;
  process.on("time", (level: string, name: string) => {
    if (level === "end" && name.startsWith("reifyNode:")) void tell({ done: ++done, total });
  });
  await arborist.reify(options);
}

async function main(): Promise<void> {
  const options = await settings();
  if (spec) await pacote.extract(spec, dir, options);
  const file = join(dir, "package.json");
  const own = await readFile(file);
  // As when it is someone's dependency: its tooling and workspaces are not even resolved.
  const { name, version, dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta } = JSON.parse(
    new TextDecoder().decode(own),
  );
  const needs = { name, version, dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta };
  await writeFile(file, JSON.stringify(needs));
  await installDependencies(options);
  await writeFile(file, own);
}

process.on("disconnect", () => process.exit(1));
await main().catch(async ({ code, message, package: culprit }) => {
  await tell({ failure: { code: String(code), message: culprit ? `${message} (${culprit})` : String(message) } });
  process.exit(1);
});
process.exit(0);
