import { createReadStream, existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { isRecord, toFailure, VyreError, visible } from "@vyre/contract";
import { BACKED_UP, BACKUP_FORMAT, LABEL_FILE, type Label } from "./contents.js";
import { ASIDE_FILE, beginRestore, finishRestore, newScratch, sync } from "./swap.js";

/** A backup, unpacked and checked beside a home's contents. */
export interface Unpacked<Prepared> {
  /** What `prepare` answered. */
  prepared: Prepared;
  /** Swaps it in, and answers the folder that has the old contents. Nothing may have the home's files open. */
  commit(): string;
}

/** Only files and folders come out, and only under the names that a backup has. Gzip's checksum covers every byte. */
async function unpack(file: string, copy: string): Promise<Label> {
  if (!existsSync(file)) throw new VyreError("not_found", `there is no file ${visible(file)}. Check the path`);
  const isExpected = (path: string, entry: object): boolean =>
    /^(File|Directory)$/.test(Object(entry).type) && [LABEL_FILE, ...BACKED_UP].includes(path.split("/")[0] ?? "");
  const { Unpack } = await import("tar");
  const unpacking = new Unpack({ cwd: copy, strict: true, preserveOwner: false, filter: isExpected });
  let label: unknown;
  try {
    await pipeline(createReadStream(file), createGunzip(), unpacking);
    label = JSON.parse(await readFile(join(copy, LABEL_FILE), "utf8").catch(() => "null"));
  } catch (error) {
    throw /^E[A-Z]+$/.test(Object(error).code) ? error : new VyreError("damaged", toFailure(error).message);
  }
  if (!isRecord(label) || !Number.isInteger(label.format)) throw new VyreError("damaged", `it has no ${LABEL_FILE}`);
  if (Number(label.format) <= BACKUP_FORMAT) return label as unknown as Label;
  throw new VyreError("newer_format", `${visible(file)} was written by a newer Vyre. Update Vyre. Nothing was changed`);
}

/**
 * Unpacks `file`, and lets `prepare` check and change the copy. Only `commit` touches the home's contents.
 *
 * @throws `not_found`, `damaged`, `newer_format`, or what `prepare` throws.
 */
export async function readBackup<Prepared>(
  home: string,
  file: string,
  prepare: (copy: string, label: Label) => Promise<Prepared>,
): Promise<Unpacked<Prepared>> {
  const copy = newScratch(home);
  try {
    const prepared = await prepare(copy, await unpack(file, copy));
    const aside = new Date().toISOString().replace(/[:.]/g, "-");
    await writeFile(join(copy, ASIDE_FILE), aside);
    for (const name of ["", ...(await readdir(copy, { recursive: true }))]) sync(join(copy, name));
    return {
      prepared,
      commit() {
        beginRestore(home, copy);
        finishRestore(home);
        return join(home, "replaced", aside);
      },
    };
  } catch (cause) {
    await rm(copy, { recursive: true, force: true });
    const { code, message } = toFailure(cause);
    if (code !== "damaged") throw cause;
    const why = visible(message.replaceAll(`${copy}/`, "its ").split(". ")[0] ?? "");
    throw new VyreError(code, `${visible(file)} is not a whole Vyre backup: ${why}. Nothing was changed`, { cause });
  }
}
