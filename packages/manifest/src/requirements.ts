import type { Manifest } from "@vyre/contract";
import { BUILT_IN_SERVICES } from "./names.js";

/** The modules that a manifest requires, each with its range if it gives one. Vyre's own services are always there. */
export function requirements({ requires = [] }: Pick<Manifest, "requires">): [name: string, range?: string][] {
  const all: [string, string?][] = Array.isArray(requires) ? requires.map((name) => [name]) : Object.entries(requires);
  return all.filter(([name]) => !BUILT_IN_SERVICES.includes(name));
}
