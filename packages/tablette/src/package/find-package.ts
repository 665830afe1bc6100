import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * The real folder of an installed package, as seen from a folder. `require.resolve` cannot do this, since a
 * package's `exports` may hide its package.json.
 */
export function findPackage(name: string, from: string): string | undefined {
  for (let dir = realpathSync(from); ; dir = dirname(dir)) {
    const candidate = join(dir, "node_modules", name);
    if (existsSync(join(candidate, "package.json"))) return realpathSync(candidate);
    if (dir === dirname(dir)) return undefined;
  }
}
