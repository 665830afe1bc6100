import { isAbsolute } from "node:path";
import { VyreError, visible } from "@vyre/contract";
import type { Archive, backUp } from "../backup/backup.js";
import type { Restored } from "../backup/restore.js";
import { explain } from "../folder/format.js";
import { NAME, shape, TEXT } from "./fields.js";
import { operation } from "./operation.js";

const ARCHIVE = shape({ file: NAME }, { passphrase: TEXT });

const onFile =
  <Result>(work: (archive: Archive) => Promise<Result>) =>
  (archive: Archive): Promise<Result> => {
    const { file } = archive;
    if (!isAbsolute(file)) throw new VyreError("bad_input", `${visible(file)} is a relative path. Give the whole path`);
    return work(archive).catch((error: unknown) => Promise.reject(explain(error, file)));
  };

/** The whole home as one file. */
export const backupOperations = (
  take: (archive: Archive) => ReturnType<typeof backUp>,
  restore: (archive: Archive) => Promise<Restored>,
) => ({
  /** `file` is absolute and must not exist. `passphrase` seals the vault's key. */
  backup: operation({ input: ARCHIVE, run: onFile(take) }),
  /** Replaces the home's contents, and keeps the old ones aside. */
  restore: operation({ input: ARCHIVE, run: onFile(restore) }),
});
