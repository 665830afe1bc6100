import { randomUUID } from "node:crypto";
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { toFailure, VyreError } from "@vyre/contract";
import { checkHostPattern } from "@vyre/egress";
import type { CommandVendor } from "@vyre/mcp-driver";
import { folderOf, noWall } from "./connections.js";
import type { Core } from "./core.js";
import type { NodeVendor } from "./records.js";

const holds = (folder: string, path: string): boolean => `${path}${sep}`.startsWith(join(folder, sep));
const overlap = (one: string, other: string): boolean => holds(one, other) || holds(other, one);

function folderGrant(text: string, cwd: string, home: string) {
  const [, typed = "", mode] = /^(.*?)(?::(r[wo]))?$/s.exec(text) ?? [];
  const given = resolve(cwd, typed);
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory())
    throw new VyreError("bad_input", `there is no folder at ${given}. Check the path, or make it`);
  const path = realpathSync.native(given);
  if (overlap(path, home))
    throw new VyreError(
      "bad_input",
      `${path} overlaps Vyre's home, where the keys and approvals are. Keep the server's files in a folder of their own`,
    );
  return { path, write: mode === "rw" };
}

/** Every `node_modules` in which Node would look for a file's imports. */
function packagesAbove(path: string): string[] {
  const [folder, own] = [dirname(path), join(dirname(path), "node_modules")];
  return folder === path ? [] : [...(existsSync(own) ? [realpathSync.native(own)] : []), ...packagesAbove(folder)];
}

/** A server on disk runs where it is, and may read its own package and what that imports. */
function inPlace(source: string, entry: string, home: string) {
  const file = realpathSync.native(join(source, entry));
  const root = realpathSync.native(source);
  const dir = holds(root, file) && !overlap(root, home) ? root : file;
  return { dir, entry: relative(dir, file), packages: packagesAbove(file).filter((path) => !holds(path, home)) };
}

/**
 * Reads a connection's command as a Node server to run behind the wall, and fetches its package if it names one.
 *
 * @throws `needs_trust` for any other program.
 */
export async function nodeVendor(
  { home, wall, modules }: Pick<Core, "home" | "wall" | "modules">,
  provider: string,
  given: CommandVendor & { hosts?: string[] | undefined; folders?: string[] | undefined },
): Promise<NodeVendor> {
  const { command, args = [], cwd = process.cwd(), tokenEnv } = given;
  const { planCommand } = await import("@vyre/mcp-config");
  let plan: ReturnType<typeof planCommand>;
  try {
    plan = planCommand({ ...given, cwd });
  } catch (error) {
    const fix = "To run it with your files, your network and the real token, add it with --trusted";
    throw new VyreError("needs_trust", `${provider} cannot run behind the wall: ${toFailure(error).message}. ${fix}`);
  }
  if (wall.kind === "none") throw noWall(provider);

  const realHome = realpathSync.native(home);
  const hosts = (given.hosts ?? plan.hosts).map(checkHostPattern);
  const wanted = (given.folders ?? plan.folders.map((path) => `${path}:rw`)).map((text) =>
    folderGrant(text, cwd, realHome),
  );
  const fetched = join(folderOf(provider), `code-${randomUUID()}`);
  const { packages, ...program } = plan.entry
    ? inPlace(plan.source, plan.entry, realHome)
    : { dir: fetched, entry: await modules.fetchServer(plan.source, join(home, fetched)), packages: [] };
  // No server may change its own code.
  const folders = wanted.map(({ path, write }) => ({
    path,
    write: write && (given.folders !== undefined || !holds(path, program.dir)),
  }));
  return {
    node: { ...program, packages, args: plan.args, env: plan.env, hosts, folders },
    typed: [command, ...args].join(" "),
    tokenEnv,
  };
}
