import { readdirSync } from "node:fs";
import { join } from "node:path";

const SKIPPED = /^(node_modules|dist|fixtures|\..+)$/;

/** The files under a folder whose name matches, without what is installed, built or a sample. */
export function filesIn(dir: string, name: RegExp): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (entry.isDirectory()) return SKIPPED.test(entry.name) ? [] : filesIn(path, name);
    return name.test(entry.name) ? [path] : [];
  });
}
