import { type Manifest, VyreError } from "@vyre/contract";
import { requirements, toolEntries, wireName } from "@vyre/manifest";
import satisfies from "semver/functions/satisfies.js";
import type { Ledger } from "../home/ledger.js";

export function othersThan(ledger: Ledger, name: string): Manifest[] {
  return [...ledger.lock.modules.keys()]
    .filter((other) => other !== name)
    .map((other) => ledger.installed(other).manifest);
}

/** A module's name is its noun even while it emits nothing, or another could speak for it. */
const nounsOf = ({ name, watches }: Manifest) => [name, ...(watches?.emits ?? []).map((type) => type.split(".")[0])];

function cycleThrough(manifest: Manifest, others: Manifest[]): string[] | undefined {
  const unvisited = new Map(others.map((other) => [other.name, other]));
  function from(module: Manifest, path: string[]): string[] | undefined {
    for (const [name] of requirements(module)) {
      if (name === manifest.name) return [...path, name];
      const next = unvisited.get(name);
      unvisited.delete(name);
      const cycle = next && from(next, [...path, name]);
      if (cycle) return cycle;
    }
    return undefined;
  }
  return from(manifest, [manifest.name]);
}

/** @throws `conflict` when a module cannot be installed beside the others. */
export function refuseConflicts(ledger: Ledger, manifest: Manifest): void {
  const { name } = manifest;
  const others = othersThan(ledger, name);
  const conflict = (problem: string) => new VyreError("conflict", `${name} cannot be installed: ${problem}`);

  const nouns = nounsOf(manifest);
  for (const other of others) {
    const noun = nounsOf(other).find((each) => nouns.includes(each));
    if (noun) throw conflict(`the events ${noun}.* belong to ${other.name}. Rename them, or remove one module`);
  }

  // A module's tools start with its own name, so only a tool that the host provides can have the same wire name.
  const mine = new Set(toolEntries(manifest).map((tool) => wireName(tool.name)));
  const isMine = (module: string) => module === name && ledger.lock.modules.has(name);
  const taken = ledger.host.tools().find((tool) => !isMine(tool.module) && mine.has(wireName(tool.name)));
  if (taken) throw conflict(`agents know ${taken.name} as ${wireName(taken.name)} already. Rename the module's tool`);

  const cycle = cycleThrough(manifest, others);
  if (cycle) throw conflict(`requires would form a cycle, ${cycle.join(" -> ")}. Remove one of them`);
}

/** What would not run for lack of a module or a version, once this one is installed. */
export function unmetRequirements(ledger: Ledger, manifest: Manifest): string[] {
  const all = [manifest, ...othersThan(ledger, manifest.name)];
  return all.flatMap((module) =>
    requirements(module)
      .filter(([name]) => module === manifest || name === manifest.name)
      .flatMap(([name, range]) => {
        const found = all.find((other) => other.name === name);
        if (!found) return `${module.name} requires ${name}, and will not run until that is added`;
        if (!range || satisfies(found.version, range, { includePrerelease: true })) return [];
        return `${module.name} requires ${name} ${range}, and will not run with ${found.version}`;
      }),
  );
}
