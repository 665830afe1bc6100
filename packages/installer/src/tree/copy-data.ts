import { constants } from "node:fs";
import { copyFile, mkdir, readlink, symlink } from "node:fs/promises";
import { join } from "node:path";
import { LIMITS, VyreError } from "@vyre/contract";
import { eachFile, exists } from "../home/disk.js";
import { walk } from "./entries.js";

/** A module that was stopped for passing its limit is somewhat over it. */
const MOST_BYTES = 2 * LIMITS.dataBytes;

/** Copies the data of a stopped module, as bytes. A link is copied as a link, and no data gives an empty folder. */
export async function copyData(from: string, to: string): Promise<void> {
  const entries = (await exists(from)) ? [...walk(from)] : [];
  if (entries.reduce((sum, { stats }) => sum + stats.size, 0) > MOST_BYTES)
    throw new VyreError("limit", `${from} is far past the limit of 1 GB for a data folder. Move some of it away`);

  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const { path, stats } of entries) if (stats.isDirectory()) await mkdir(join(to, path), { mode: 0o700 });
  await eachFile(entries, async ({ path, stats }) => {
    if (stats.isFile()) await copyFile(join(from, path), join(to, path), constants.COPYFILE_FICLONE);
    if (stats.isSymbolicLink()) await symlink(await readlink(join(from, path)), join(to, path));
  });
}
