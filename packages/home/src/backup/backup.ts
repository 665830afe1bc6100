import { createWriteStream, existsSync, lstatSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { VyreError, visible } from "@vyre/contract";
import { copyDatabase } from "@vyre/store";
import { create } from "tar";
import { explain, HOME_FORMAT } from "../folder/format.js";
import type { Parts } from "../parts.js";
import { DATABASES, PROFILE_ENTRIES } from "./contents.js";
import { type Archive, BACKUP_FORMAT, LABEL_FILE, type Label } from "./format.js";
import { copyModuleFiles } from "./module-files.js";
import { scratchFolder, sync } from "./swap.js";

export function checkAbsolute(file: string): void {
  if (!isAbsolute(file)) throw new VyreError("bad_input", `${visible(file)} is a relative path. Give the whole path`);
}

function checkUnused(file: string): void {
  if (!lstatSync(file, { throwIfNoEntry: false })) return;
  throw new VyreError("bad_input", `${visible(file)} already exists, and a backup never overwrites. Choose a new name`);
}

/** A folder of its own for one backup or restore, on the home's disk. */
export async function newScratch(home: string): Promise<string> {
  await mkdir(scratchFolder(home), { recursive: true, mode: 0o700 });
  return mkdtemp(join(scratchFolder(home), "copy-"));
}

async function gather(parts: Parts, copy: string, passphrase: string | undefined): Promise<Label> {
  const { home, vault, state } = parts;
  const key = await parts.modules.paused(async () => {
    await copyModuleFiles(parts, copy);
    copyDatabase(state, join(copy, DATABASES.state));
    for (const buffered of [parts.services.audit, parts.services.logs]) buffered.flush();
    copyDatabase(parts.activity, join(copy, DATABASES.activity));
    // In the same tick as the copy, so that this is the key which opens it.
    return vault.exportKey(passphrase);
  });
  for (const name of PROFILE_ENTRIES.filter((entry) => existsSync(join(home, entry)))) {
    await cp(join(home, name), join(copy, name), {
      recursive: true,
      dereference: true,
      filter: (path) => existsSync(path),
    });
  }
  const label: Label = { format: BACKUP_FORMAT, home: HOME_FORMAT, at: parts.now(), key };
  await writeFile(join(copy, LABEL_FILE), JSON.stringify(label));
  return label;
}

/** The file appears whole, or not at all. */
async function pack(copy: string, file: string): Promise<void> {
  const draft = `${file}.${basename(copy)}.partial`;
  try {
    const names = [LABEL_FILE, ...(await readdir(copy)).filter((name) => name !== LABEL_FILE)];
    const archive = create({ cwd: copy, portable: true, strict: true }, names);
    await pipeline(archive, createGzip(), createWriteStream(draft, { flags: "wx", mode: 0o600 }));
    sync(draft);
    checkUnused(file);
    await rename(draft, file);
    sync(dirname(file));
  } finally {
    await rm(draft, { force: true });
  }
}

/** Writes a live home to one file. `key` says how the vault's key is kept in it: with `none`, in the clear. */
export async function backUp(parts: Parts, { file, passphrase }: Archive) {
  checkAbsolute(file);
  if (!existsSync(dirname(file))) {
    throw new VyreError("not_found", `there is no folder ${visible(dirname(file))}. Make it, or choose another`);
  }
  let copy: string | undefined;
  try {
    checkUnused(file);
    copy = await newScratch(parts.home);
    const { at, key } = await gather(parts, copy, passphrase);
    await pack(copy, file);
    const modules = parts.modules.all().map(({ manifest }) => manifest.name);
    return { file, bytes: (await stat(file)).size, at, modules, key: key.protection };
  } catch (error) {
    throw explain(error, file);
  } finally {
    if (copy) await rm(copy, { recursive: true, force: true });
  }
}
