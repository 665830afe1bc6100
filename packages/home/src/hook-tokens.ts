import type { Parts } from "./parts.js";

/** A later module of the same name must not inherit them. This also runs at each start, since a removal can be cut short. */
export function dropOrphanedHookTokens({ records, modules }: Pick<Parts, "records" | "modules">): void {
  for (const [door] of records.tokens.list()) {
    const module = /^hook:([^.]+)\./.exec(door)?.[1];
    if (module && !modules.get(module)) records.tokens.remove(door);
  }
}
