import { constants, existsSync } from "node:fs";
import { cp, lstat, readdir } from "node:fs/promises";
import { join } from "node:path";
import { CONTENTS, writeBackup } from "@vyre/backup";
import { copyDatabase } from "@vyre/store";
import type { Core } from "../core.js";
import { HOME_FORMAT } from "../folder/format.js";
import { LEFT_OUT } from "./key.js";

/** A backup file, and the passphrase that seals the vault's key in it. */
export interface Archive {
  file: string;
  passphrase?: string;
}

/** A module may have left a link in its data, to a file that it could not read itself. */
async function isPlain(path: string): Promise<boolean> {
  const stats = await lstat(path);
  return stats.isFile() || stats.isDirectory();
}

/** Writes a live home to one file. `key` says whether the vault's key is sealed in it, or left out. */
export async function backUp(
  {
    home,
    now,
    state,
    activity,
    host,
    modules,
    services,
    vault,
  }: Pick<Core, "home" | "now" | "state" | "activity" | "host" | "modules" | "services" | "vault">,
  { file, passphrase }: Archive,
) {
  const present = (names: string[]): string[] => names.filter((name) => existsSync(join(home, name)));

  async function gather(to: string) {
    const copy = (path: string) =>
      cp(join(home, path), join(to, path), { recursive: true, filter: isPlain, mode: constants.COPYFILE_FICLONE });
    for (const name of present(CONTENTS.code)) await copy(name);
    // A link among the person's own files is followed, so that the backup has what it leads to.
    for (const name of present(CONTENTS.profiles)) {
      await cp(join(home, name), join(to, name), {
        recursive: true,
        dereference: true,
        filter: (path) => existsSync(path),
      });
    }
    return host.paused(async () => {
      // A backup that lacked a module's database could take the place of the last one that has it.
      for (const { manifest } of modules.all()) modules.checkData(manifest.name);
      for (const data of present(CONTENTS.data)) {
        // A name with a dot in front is the lease of a running process.
        for (const name of await readdir(join(home, data))) if (!name.startsWith(".")) await copy(join(data, name));
      }
      for (const buffered of [services.audit, services.logs]) buffered.flush();
      copyDatabase(state, join(to, "state.db"));
      copyDatabase(activity, join(to, "activity.db"));
      // In the same tick as the copy, so that this is the key which opens it.
      const key = await vault.exportKey(passphrase);
      return { home: HOME_FORMAT, at: now(), key: key.protection === "none" ? LEFT_OUT : key };
    });
  }

  const { bytes, at, key } = await writeBackup(home, file, (to) => modules.paused(() => gather(to)));
  return { file, bytes, at, modules: modules.all().map(({ manifest }) => manifest.name), key: key.protection };
}
