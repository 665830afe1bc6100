import { existsSync } from "node:fs";
import { cp, lstat, readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Host } from "@vyre/host";
import type { Parts } from "../parts.js";
import { DATA_FOLDER, MODULE_ENTRIES } from "./contents.js";

/** A module may have left a link in its data, to a file that it could not read itself. */
async function isPlain(path: string): Promise<boolean> {
  const stats = await lstat(path);
  return stats.isFile() || stats.isDirectory();
}

/** A change that throws leaves the module as it was. Calls that arrive meanwhile wait. */
async function whileStopped(host: Host, name: string, work: () => Promise<void>): Promise<void> {
  const unchanged = new Error("unchanged");
  await host
    .replace(name, () => work().then(() => Promise.reject(unchanged)))
    .catch((error: unknown) => error === unchanged || Promise.reject(error));
}

/** Copies the modules' code and data, each module's data while it is stopped. The installer must be paused. */
export async function copyModuleFiles({ home, host, modules }: Parts, to: string): Promise<void> {
  const copy = (path: string) => cp(join(home, path), join(to, path), { recursive: true, filter: isPlain });
  for (const name of MODULE_ENTRIES) {
    if (name !== DATA_FOLDER && existsSync(join(home, name))) await copy(name);
  }
  const folders = existsSync(join(home, DATA_FOLDER)) ? await readdir(join(home, DATA_FOLDER)) : [];
  // A name with a dot in front is the lease of a running process.
  for (const name of folders.filter((each) => !each.startsWith("."))) {
    const copyData = () => copy(join(DATA_FOLDER, name));
    await (modules.get(name) ? whileStopped(host, name, copyData) : copyData());
  }
}
