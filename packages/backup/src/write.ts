import { createWriteStream, existsSync, lstatSync } from "node:fs";
import { readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { VyreError, visible } from "@vyre/contract";
import { BACKUP_FORMAT, LABEL_FILE, type Label } from "./contents.js";
import { newScratch, sync } from "./swap.js";

/** tar would read 16 MB at a time. The allocator keeps what such blocks took, so the daemon would grow with its home. */
const READ_BYTES = 2 ** 16;

function checkUnused(file: string): void {
  if (!lstatSync(file, { throwIfNoEntry: false })) return;
  throw new VyreError("bad_input", `${visible(file)} already exists, and a backup never overwrites. Choose a new name`);
}

/**
 * Packs what `gather` puts in a folder into `file`, with mode 0600. The file appears whole, or not at all.
 *
 * @throws `bad_input` when it exists, and `not_found` when its folder does not.
 */
export async function writeBackup<Given extends Label>(
  home: string,
  file: string,
  gather: (copy: string) => Promise<Given>,
): Promise<Given & { bytes: number }> {
  if (!existsSync(dirname(file))) {
    throw new VyreError("not_found", `there is no folder ${visible(dirname(file))}. Make it, or choose another`);
  }
  checkUnused(file);
  const copy = newScratch(home);
  const draft = `${file}.${basename(copy)}.partial`;
  try {
    const label = await gather(copy);
    const names = [LABEL_FILE, ...(await readdir(copy))];
    await writeFile(join(copy, LABEL_FILE), JSON.stringify({ format: BACKUP_FORMAT, ...label }));
    const archive = (await import("tar")).create(
      { cwd: copy, portable: true, strict: true, maxReadSize: READ_BYTES },
      names,
    );
    await pipeline(archive, createGzip(), createWriteStream(draft, { flags: "wx", mode: 0o600 }));
    sync(draft);
    checkUnused(file);
    await rename(draft, file);
    sync(dirname(file));
    return { ...label, bytes: (await stat(file)).size };
  } finally {
    for (const path of [draft, copy]) await rm(path, { recursive: true, force: true });
  }
}
