import { linkSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Database, VyreError } from "@vyre/contract";
import { syncFolderOf, syncPath } from "./file.js";

/** Gives the finished copy its name, unless a file has that name. */
function publish(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") throw error;
    // A file system with no hard links, such as a memory stick's.
    writeFileSync(path, "", { flag: "wx" });
    renameSync(draft, path);
  }
}

function explain(cause: unknown, path: string): VyreError {
  const { code, message } = cause as NodeJS.ErrnoException;
  if (code === "damaged") return cause as VyreError;
  if (code === "EEXIST") return new VyreError("bad_input", `${path} already exists. Copy to a new name`);
  if (code === "ENOSPC" || code === "disk_full") {
    return new VyreError("disk_full", `no space is left for the copy ${path}. Free some and try again`, { cause });
  }
  return new VyreError("disk_error", `${path} cannot be written (${message}). Check its folder`, { cause });
}

/**
 * Writes a consistent, compact copy of an open database to a new file with mode 0600. The copy is one ordinary SQLite
 * file, and appears whole or not at all.
 *
 * @throws `bad_input` inside a transaction or when `path` exists; `damaged`, `disk_full` or `disk_error`.
 */
export function copyDatabase(db: Database, path: string): void {
  if (db.isTransaction) throw new VyreError("bad_input", "a database cannot be copied in a transaction. Commit first");
  let folder: string | undefined;
  try {
    folder = mkdtempSync(`${resolve(path)}.partial-`);
    const draft = join(folder, "copy");
    writeFileSync(draft, "", { mode: 0o600 });
    db.prepare("VACUUM INTO ?").run(draft);
    syncPath(draft);
    publish(draft, path);
    syncFolderOf(path);
  } catch (cause) {
    throw explain(cause, path);
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
