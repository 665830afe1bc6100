import type { ToolRecord } from "@vyre/contract";
import { type DeclaredTool, toolEntries } from "@vyre/manifest";
import { treeCheck } from "../tree/hash.js";
import type { Ledger } from "./ledger.js";

/** Gives each declared tool that names no send plan the one that was learned for it. */
export const withLearnedPlans = (declared: DeclaredTool[], recorded: ToolRecord[] = []): DeclaredTool[] =>
  declared.map((tool) => {
    const sends = tool.sends ?? recorded.find(({ name }) => name === tool.name)?.sends;
    return sends ? { ...tool, sends } : tool;
  });

/**
 * Learns the plans of a module whose record has none, by running its examples behind the wall.
 * If that fails, its writes are held one by one, and it is tried again when the home next opens.
 */
export async function learnMissingPlans(ledger: Ledger, name: string): Promise<void> {
  const { enabled, trusted, hash = "" } = ledger.lock.modules.get(name) ?? {};
  const release = ledger.releases.get(hash);
  if (!enabled || !release || release.server) return;
  if (withLearnedPlans(toolEntries(release.manifest), release.tools).every(({ outward, sends }) => !outward || sends))
    return;

  try {
    const [dir, wall] = [ledger.paths.code(name, hash), await ledger.wall()];
    if ((wall.kind === "none" && !trusted) || !(await treeCheck(dir, hash)())) return;
    const learned = (await (await ledger.harness()).conform(dir, { wall, install: true })).tools;
    if (!learned.some(({ sends }) => sends)) return;
    const tools = release.tools.map((tool) => ({
      ...tool,
      sends: learned.find((one) => one.name === tool.name)?.sends,
    }));
    ledger.releases.put(hash, { ...release, tools });
  } catch (error) {
    ledger.onError?.(error);
  }
}
