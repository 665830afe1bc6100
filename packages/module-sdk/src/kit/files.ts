import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const NOT_THE_AUTHORS = /^(\.|node_modules$|coverage$)/;

export const pathOf = (folder: string | URL): string =>
  resolve(folder instanceof URL || folder.startsWith("file:") ? fileURLToPath(folder) : folder);

/** The files that the author wrote or built, relative and with `/`. A folder that cannot be read holds none. */
export function ownFiles(dir: string, under = ""): string[] {
  try {
    return readdirSync(join(dir, under), { withFileTypes: true })
      .filter(({ name }) => !NOT_THE_AUTHORS.test(name))
      .flatMap((entry) => (entry.isDirectory() ? ownFiles(dir, `${under}${entry.name}/`) : under + entry.name))
      .sort();
  } catch {
    return [];
  }
}

/** When a file was last written, or 0 if it is not there. */
export function writtenAt(dir: string, file: string): number {
  try {
    return statSync(join(dir, file)).mtimeMs;
  } catch {
    return 0;
  }
}
