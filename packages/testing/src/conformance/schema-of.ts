import { copyFileSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { DATABASE_FILE } from "@vyre/host";
import { openDatabase } from "@vyre/store";
import { scratchFolder } from "../folders.js";

/**
 * The tables, indexes and triggers of a stopped module's database, as text to compare.
 * The module wrote that folder, so only plain files are read, and only a copy of them is opened.
 */
export function schemaOf(data: string): string {
  const copy = scratchFolder();
  try {
    for (const file of [DATABASE_FILE, `${DATABASE_FILE}-wal`]) {
      if (lstatSync(join(data, file), { throwIfNoEntry: false })?.isFile())
        copyFileSync(join(data, file), join(copy.path, file));
    }
    const db = openDatabase(join(copy.path, DATABASE_FILE), { durability: "normal", soleOwner: true });
    try {
      return JSON.stringify(
        db.prepare("SELECT sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*' ORDER BY name").all(),
      );
    } finally {
      db.close();
    }
  } catch {
    return "unreadable";
  } finally {
    copy.remove();
  }
}
