import type { ModuleStatus } from "@vyre/contract";
import { requirements } from "@vyre/manifest";
import satisfies from "semver/functions/satisfies.js";
import type { ModuleSource } from "../options.js";
import type { Block } from "./loaded.js";

/** Decides which modules may not run: those that are off, in the wrong role, or lack what they require. */
export function findBlocks(
  sources: ReadonlyMap<string, ModuleSource>,
  roles: readonly string[],
  peers: readonly ModuleStatus[],
): Map<string, Block | undefined> {
  const blocks = new Map<string, Block | undefined>();

  function unmet([name, range]: [string, string?], path: string[]): string | undefined {
    if (path.includes(name)) return `its requires form a cycle: ${[...path, name].join(" -> ")}. Remove one of them`;
    const source = sources.get(name);
    const other = source?.manifest ?? peers.find((peer) => peer.name === name && peer.state === "running");
    if (!other) return `it requires ${name}, which is not installed. Add that module`;
    if (range && !satisfies(other.version, range, { includePrerelease: true })) {
      return `it requires ${name} ${range}, and ${other.version} is installed. Update one of them`;
    }
    const block = source && decide(source, path);
    return block && `it requires ${name}, which cannot run: ${block.reason}`;
  }

  function ownBlock({ manifest, blocked }: ModuleSource, path: string[]): Block | undefined {
    if (blocked) return blocked;
    const wanted = manifest.roles ?? ["box"];
    if (!wanted.some((role) => roles.includes(role))) {
      return {
        state: "off",
        reason: `it loads on ${wanted.join(", ")}, and the setting modules.roles says ${roles.join(", ")}`,
      };
    }
    for (const requirement of requirements(manifest)) {
      const reason = unmet(requirement, [...path, manifest.name]);
      if (reason) return { state: "failed", reason };
    }
    return undefined;
  }

  function decide(source: ModuleSource, path: string[]): Block | undefined {
    const { name } = source.manifest;
    if (!blocks.has(name)) blocks.set(name, ownBlock(source, path));
    return blocks.get(name);
  }

  for (const source of sources.values()) decide(source, []);
  return blocks;
}
