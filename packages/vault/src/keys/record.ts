import { randomBytes } from "node:crypto";
import { type Database, VyreError } from "@vyre/contract";
import { steadyRows } from "@vyre/store";
import { seal, unseal } from "../cipher.js";
import type { Stretch } from "./passphrase.js";
import type { KeySource } from "./source.js";

/** Where a key comes from. */
export type KeyOrigin = { source: KeySource["kind"] } | { source: "passphrase"; stretch: Stretch };

/** What the database knows of its key. */
export type KeyRecord = KeyOrigin & {
  id: string;
  /** Sealed with the key, so that a wrong key is told from a damaged credential. */
  proof: string;
  /** The key before this one, until it has been deleted from its source. */
  retired?: { source: string; id: string };
};

export const newKeyId = (): string => randomBytes(8).toString("hex");

export function recordFor(key: Buffer, id: string, origin: KeyOrigin): KeyRecord {
  return { ...origin, id, proof: seal(key, "", ["key", id]) };
}

export function fits(key: Buffer, { id, proof }: KeyRecord): boolean {
  return unseal(key, proof, ["key", id]) !== undefined;
}

export function readRecord(db: Database): KeyRecord | undefined {
  const [row] = steadyRows<{ record: string }>(db, "SELECT record FROM vault_key");
  if (!row) return undefined;
  try {
    const record = JSON.parse(row.record) as KeyRecord;
    // Ids become file names and keychain commands, and a restored database can hold anything.
    if ([record, record.retired ?? record].every(({ id }) => /^[\da-f]{16}$/.test(id))) return record;
  } catch {
    // Reported below.
  }
  throw new VyreError("damaged", "the vault's record of its key is damaged. Restore a backup: vyre restore <file>");
}

export function writeRecord(db: Database, record: KeyRecord): void {
  db.prepare("INSERT OR REPLACE INTO vault_key (slot, record) VALUES (1, ?)").run(JSON.stringify(record));
}
