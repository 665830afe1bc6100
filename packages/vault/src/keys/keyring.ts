import { randomBytes } from "node:crypto";
import { type Database, VyreError } from "@vyre/contract";
import { transaction } from "@vyre/store";
import { KEY_BYTES } from "../cipher.js";
import { countEntries, resealEntries } from "../entries.js";
import { depositKey, fetchKey } from "./custody.js";
import { type KeyRecord, readRecord, writeRecord } from "./record.js";
import type { KeySource } from "./source.js";

/** Holds the key in memory, and is the only thing that changes which key the database uses. */
export type Keyring = ReturnType<typeof createKeyring>;

interface KeyringParts {
  db: Database;
  sources: readonly KeySource[];
  now: () => number;
}

const SLOW_MS = 1_000;
const REST_MS = 60_000;

export function createKeyring({ db, sources, now }: KeyringParts) {
  let held: { id: string; key: Buffer } | undefined;
  let stalled: { error: unknown; until: number } | undefined;

  /** Takes a key that is known to fit its record. */
  function hold({ id }: KeyRecord, key: Buffer): void {
    held = { id, key };
    stalled = undefined;
  }

  /** The key, or the reason why there is none. */
  function key(): Buffer {
    const record = readRecord(db);
    if (!record)
      throw new VyreError("damaged", "the vault has no record of its key. Restore a backup: vyre restore <file>");
    if (held?.id === record.id) return held.key;
    if (record.source === "passphrase")
      throw new VyreError("locked", "the vault is locked. Open it: vyre vault unlock");
    const started = now();
    if (stalled && started < stalled.until) throw stalled.error;
    try {
      const fetched = fetchKey(sources, record);
      hold(record, fetched);
      return fetched;
    } catch (error) {
      // Fetching blocks, so a keychain that hangs is not asked again on every call.
      if (now() - started > SLOW_MS) stalled = { error, until: now() + REST_MS };
      throw error;
    }
  }

  /** The key, made first if no credential depends on an earlier one. */
  function keyForWriting(): Buffer {
    try {
      return key();
    } catch (error) {
      const code = error instanceof VyreError ? error.code : "";
      if (countEntries(db) > 0 || !["damaged", "key_unavailable", "wrong_key"].includes(code)) throw error;
    }
    const fresh = randomBytes(KEY_BYTES);
    const record = depositKey(sources, fresh);
    writeRecord(db, record);
    hold(record, fresh);
    return fresh;
  }

  /** Deletes the previous key from its source, if a crash or a failure left it there. */
  function retire(): void {
    try {
      const record = readRecord(db);
      if (!record?.retired) return;
      const { source, id } = record.retired;
      sources.find(({ kind }) => kind === source)?.remove(id);
      writeRecord(db, { ...record, retired: undefined });
    } catch {
      // The old key opens no current credential. The next start tries again.
    }
  }

  /** Moves every credential from one key to another, in one transaction. */
  function replace(from: Buffer | undefined, to: Buffer, record: KeyRecord): void {
    const old = readRecord(db);
    const retired = old && old.source !== "passphrase" ? { source: old.source, id: old.id } : old?.retired;
    transaction(db, () => {
      if (from) resealEntries(db, from, to);
      writeRecord(db, { ...record, retired });
    });
    hold(record, to);
    retire();
  }

  /** Drops the key, and any remembered failure to fetch it. */
  function forget(): void {
    held = undefined;
    stalled = undefined;
  }

  return { key, keyForWriting, hold, forget, replace, retire };
}
