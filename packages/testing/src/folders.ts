import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** One exit listener serves them all, since a test file may leave dozens of handles open. */
const leftovers = new Set<() => void>();

function sweep(): void {
  for (const remove of leftovers) remove();
}

/** A temporary folder. It goes when the process exits, if nobody removed it before. */
export function scratchFolder(): { path: string; remove(): void } {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "vyre-test-")));
  function remove(): void {
    leftovers.delete(remove);
    if (leftovers.size === 0) process.off("exit", sweep);
    rmSync(path, { recursive: true, force: true });
  }
  if (leftovers.size === 0) process.on("exit", sweep);
  leftovers.add(remove);
  return { path, remove };
}

export const pathOf = (folder: string | URL): string =>
  resolve(folder instanceof URL || folder.startsWith("file:") ? fileURLToPath(folder) : folder);
