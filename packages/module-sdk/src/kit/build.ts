import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { visible } from "@vyre/contract";
import { readManifest } from "@vyre/manifest/core";
import { type ChildOptions, runChild } from "./child.js";
import { ownFiles, writtenAt } from "./files.js";

const isSource = (file: string): boolean => /\.[cm]?tsx?$/.test(file) && !/\.(d|test)\.[cm]?ts$/.test(file);

function hasBuildScript(dir: string): boolean {
  try {
    return typeof JSON.parse(readFileSync(join(dir, "package.json"), "utf8").trim()).scripts?.build === "string";
  } catch {
    return false;
  }
}

/** A TypeScript module's built entry and its sources, and whether its tools are installed. */
export function buildOf(dir: string): { main: string; sources: string[]; installed: boolean } | undefined {
  const sources = hasBuildScript(dir) ? ownFiles(dir).filter(isSource) : [];
  if (sources.length === 0) return undefined;
  const main = (readManifest(dir).draft?.main ?? "index.js").replace(/^\.\//, "");
  return { main, sources, installed: existsSync(join(dir, "node_modules")) };
}

/** Runs the module's own build when a source is newer than its entry, so that yesterday's code is not what is tested. */
export async function buildIfStale(
  dir: string,
  options: ChildOptions,
): Promise<{ failure?: string; warning?: string }> {
  const build = buildOf(dir);
  const newer = build?.sources.find((file) => writtenAt(dir, file) > writtenAt(dir, build.main));
  if (!build || !newer) return {};
  // Only a warning, since a fresh clone writes its files in any order.
  if (!build.installed)
    return {
      warning: visible(
        `${newer} is newer than ${build.main}, which is what ran. Run npm install, and it will be built`,
      ),
    };
  const shell = process.platform === "win32";
  const { ok, tail } = await runChild(["npm", "run", "--silent", "build"], { cwd: dir, shell }, options);
  return ok ? {} : { failure: `npm run build failed: ${visible(tail.replace(/\s*\n\s*/g, " "))}` };
}
