import { createReadStream, existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { type Database, isRecord, toFailure, VyreError, visible } from "@vyre/contract";
import { createTransport } from "@vyre/egress";
import { createGate } from "@vyre/gate";
import { createHost } from "@vyre/host";
import { createInstaller } from "@vyre/installer";
import { createServices } from "@vyre/services";
import { openDatabase } from "@vyre/store";
import { openVault } from "@vyre/vault";
import { Unpack } from "tar";
import { errnoOf } from "../folder/address.js";
import { explain, HOME_FORMAT } from "../folder/format.js";
import { keySources } from "../keys.js";
import type { DaemonOptions } from "../options.js";
import type { Parts } from "../parts.js";
import { openRecords } from "../records.js";
import { checkAbsolute, newScratch } from "./backup.js";
import { BACKED_UP, DATABASES } from "./contents.js";
import { type Archive, BACKUP_FORMAT, LABEL_FILE, type Label, type Restored } from "./format.js";
import { ASIDE_FILE, beginRestore, finishRestore, sync } from "./swap.js";

const damaged = (file: string, why: string): VyreError =>
  new VyreError("damaged", `${visible(file)} is not a whole Vyre backup: ${visible(why)}. Nothing was changed`);

/** Only files and folders come out, and only under the names that a backup has. Gzip's checksum covers every byte. */
async function unpack(file: string, copy: string): Promise<Label> {
  const isExpected = (path: string, entry: object): boolean =>
    /^(File|Directory)$/.test(Object(entry).type) && [LABEL_FILE, ...BACKED_UP].includes(path.split("/")[0] ?? "");
  const unpacking = new Unpack({ cwd: copy, strict: true, preserveOwner: false, filter: isExpected });
  let label: unknown;
  try {
    await pipeline(createReadStream(file), createGunzip(), unpacking);
    label = JSON.parse(await readFile(join(copy, LABEL_FILE), "utf8").catch(() => "null"));
  } catch (error) {
    if (!existsSync(file)) throw new VyreError("not_found", `there is no file ${visible(file)}. Check the path`);
    throw /^E[A-Z]+$/.test(errnoOf(error)) ? error : damaged(file, toFailure(error).message);
  }
  if (!isRecord(label) || !Number.isInteger(label.format)) throw damaged(file, `it has no ${LABEL_FILE}`);
  if (Number(label.format) > BACKUP_FORMAT || Number(label.home) > HOME_FORMAT) {
    throw new VyreError(
      "newer_format",
      `${visible(file)} was written by a newer Vyre. Update Vyre. Nothing was changed`,
    );
  }
  return label as unknown as Label;
}

/** Opens the copy as a daemon would, so that whatever would stop one stops the restore first. */
async function prepare(copy: string, label: Label, archive: Archive, options: DaemonOptions, lastHold?: string) {
  const opened: Database[] = [];
  function database(name: string): Database {
    if (!existsSync(join(copy, name))) throw damaged(archive.file, `it has no ${name}`);
    const db = openDatabase(join(copy, name));
    opened.push(db);
    if (db.prepare("PRAGMA quick_check(1)").get()?.quick_check === "ok") return db;
    throw damaged(archive.file, `its ${name} fails SQLite's check`);
  }
  try {
    const { now } = options;
    const [state, activity] = [database(DATABASES.state), database(DATABASES.activity)];
    openRecords(state);
    const vault = openVault({ db: state, key: keySources(copy, options), now });
    const below = { gate: createGate({ db: state, now }), vault, services: createServices({ state, activity, now }) };
    // It loads nothing: no code of the backup runs until the backup is the home.
    const host = { ...createHost({ ...below, edges: { transport: createTransport() } }), load: async () => {} };
    const installer = createInstaller({ ...below, home: copy, db: state, host, wall: async () => ({ kind: "none" }) });
    await installer.open().finally(installer.close).finally(host.close).finally(below.services.close);
    const voided = below.gate.afterRestore(lastHold);
    await vault.importKey(label.key, archive.passphrase);
    return voided;
  } finally {
    for (const db of opened) db.close();
  }
}

/** Unpacks and checks a backup beside the home's contents. Only `commit` touches those, once `live` is closed. */
export async function stageRestore(home: string, archive: Archive, options: DaemonOptions, live?: Parts) {
  const { file } = archive;
  checkAbsolute(file);
  const copy = await newScratch(home);
  try {
    const label = await unpack(file, copy);
    const lastHold = live?.gate.holds.list({ state: "all", limit: 1 }).holds[0]?.id;
    const { holds, asks } = await prepare(copy, label, archive, options, lastHold);
    const aside = new Date().toISOString().replace(/[:.]/g, "-");
    await writeFile(join(copy, ASIDE_FILE), aside);
    for (const name of ["", ...(await readdir(copy, { recursive: true }))]) sync(join(copy, name));
    return {
      commit(): Restored {
        beginRestore(home, copy);
        finishRestore(home);
        return { file, at: label.at, replaced: join(home, "replaced", aside), rejectedHolds: holds, revokedAsks: asks };
      },
    };
  } catch (error) {
    await rm(copy, { recursive: true, force: true });
    throw explain(error, file);
  }
}
