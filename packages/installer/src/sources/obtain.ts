import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { LIMITS } from "@vyre/contract";
import { removeTree } from "../home/disk.js";
import type { InstallerOptions, Source } from "../installer-type.js";
import { copyFolder } from "./folder.js";
import { archiveOf } from "./git.js";
import { badSource } from "./refusals.js";
import { sourceText } from "./source.js";
import { readTarball, unpack } from "./tarball.js";

/** Makes a private copy of a source in `scratch`, running none of it. Gives the copy, and the source as it is pinned. */
export async function obtain(
  source: Source,
  scratch: string,
  { home, limits = LIMITS }: Pick<InstallerOptions, "home" | "limits">,
): Promise<{ dir: string; source: Source }> {
  const [dir, fetched] = [join(scratch, "module"), join(scratch, "fetched")];
  const unpacked = join(fetched, "files");

  async function copy(folder: string, pinned: Source) {
    // Asked first, so that a mistyped path is not copied whole. The check explains a wrong letter case.
    if (!(await readdir(folder)).some((name) => name.toLowerCase() === "module.json")) {
      const fix = "Give the folder that holds it, or make a module with: vyre module new <name>";
      throw badSource(`there is no module.json in ${sourceText(source)}`, fix);
    }
    await copyFolder(folder, dir, limits, home);
    await removeTree(fetched);
    return { dir, source: pinned };
  }

  if (source.kind === "git") {
    const { commit, archive } = await archiveOf(source.url, join(fetched, "git"), limits);
    return copy(await unpack(archive, unpacked, limits), { ...source, commit });
  }
  if (source.kind === "folder") return copy(source.path, source);
  return copy(await unpack(await readTarball(source.path, limits), unpacked, limits), source);
}
