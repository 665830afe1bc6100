import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { LIMITS } from "@vyre/contract";
import { removeTree } from "../home/disk.js";
import type { InstallerOptions, Source, StageOptions } from "../installer-type.js";
import { installFromNpm } from "../npm.js";
import { copyFolder } from "./folder.js";
import { archiveOf } from "./git.js";
import { refuseAddons, refuseOversize } from "./packages.js";
import { badSource } from "./refusals.js";
import { sourceText } from "./source.js";
import { readTarball, unpack } from "./tarball.js";

/** The file that marks the right folder, and what to say without it. */
export interface Marker {
  file: string;
  fix: string;
}

const MODULE: Marker = {
  file: "module.json",
  fix: "Give the folder that holds it, make a module with: vyre module new <name>, or add an MCP server with: vyre mcp add",
};

/** Makes a private copy of a source in `scratch`, running none of it. Gives the copy, and the source as it is pinned. */
export async function obtain(
  source: Source,
  scratch: string,
  { home, limits = LIMITS }: Pick<InstallerOptions, "home" | "limits">,
  { onProgress, marker = MODULE }: Pick<StageOptions, "onProgress"> & { marker?: Marker } = {},
): Promise<{ dir: string; source: Source }> {
  const [dir, fetched] = [join(scratch, "module"), join(scratch, "fetched")];
  const unpacked = join(fetched, "files");

  /** The check explains a wrong letter case. */
  async function requireMarker(folder: string): Promise<void> {
    if ((await readdir(folder)).some((name) => name.toLowerCase() === marker.file.toLowerCase())) return;
    throw badSource(`there is no ${marker.file} in ${sourceText(source)}`, marker.fix);
  }

  async function copy(folder: string, pinned: Source) {
    // Asked first, so that a mistyped path is not copied whole.
    await requireMarker(folder);
    await copyFolder(folder, dir, limits, home);
    await removeTree(fetched);
    return { dir, source: pinned };
  }

  if (source.kind === "npm") {
    await installFromNpm(dir, source.spec, onProgress);
    await requireMarker(dir);
    refuseOversize(dir, limits);
    refuseAddons(dir);
    return { dir, source };
  }
  if (source.kind === "git") {
    const { commit, archive } = await archiveOf(source.url, join(fetched, "git"), limits);
    return copy(await unpack(archive, unpacked, limits), { ...source, commit });
  }
  if (source.kind === "url") throw badSource("a remote server has no files to copy", "Add it with: vyre mcp add");
  if (source.kind === "folder") return copy(source.path, source);
  return copy(await unpack(await readTarball(source.path, limits), unpacked, limits), source);
}
