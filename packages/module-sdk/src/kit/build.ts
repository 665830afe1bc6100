import { visible } from "@vyre/contract";
import { buildOf } from "@vyre/lint";
import { type ChildOptions, runChild } from "./child.js";

/** Runs a TypeScript module's own build, with no sandbox, when a source has changed since the last one. */
export async function buildIfStale(
  dir: string,
  options: ChildOptions = {},
): Promise<{ failure?: string; warning?: string }> {
  const { main, newer, installed } = buildOf(dir) ?? {};
  if (!newer) return {};
  if (!installed)
    return {
      warning: visible(`${newer} is newer than ${main}, which is what ran. Run npm install, and it will be built`),
    };
  const shell = process.platform === "win32";
  const { ok, tail } = await runChild(["npm", "run", "--silent", "build"], { cwd: dir, shell }, options);
  return ok ? {} : { failure: `npm run build failed: ${visible(tail.replace(/\s*\n\s*/g, " "))}` };
}
