import { randomBytes } from "node:crypto";
import { type Database, type Failure, toFailure, VyreError } from "@vyre/contract";
import { transaction } from "@vyre/store";
import { KEY_BYTES } from "../cipher.js";
import { countEntries } from "../entries.js";
import { type KeyBackup, packKey, unpackKey } from "./backup.js";
import { depositKey, isReachable } from "./custody.js";
import type { Keyring } from "./keyring.js";
import { deriveKey, newPassphraseKey, wrongPassphrase } from "./passphrase.js";
import { fits, type KeyRecord, newKeyId, readRecord, recordFor, writeRecord } from "./record.js";
import type { KeySource } from "./source.js";

/** Where the key comes from, and whether it is at hand. */
export interface VaultStatus {
  /** Before the first credential, the source that would be used. */
  source: KeySource["kind"] | "passphrase";
  state: "open" | "locked" | "unavailable";
  /** Why the key is unavailable, and what to do. */
  problem?: Failure;
}

/** The person's control over the vault's key. */
export type KeyControls = ReturnType<typeof createKeyControls>;

interface ControlParts {
  db: Database;
  sources: readonly KeySource[];
  keyring: Keyring;
  cost: number;
}

export function createKeyControls({ db, sources, keyring, cost }: ControlParts) {
  function passphraseRecord() {
    const record = readRecord(db);
    if (record?.source === "passphrase") return record;
    throw new VyreError("no_passphrase", "the vault has no passphrase. Set one first: vyre vault passphrase");
  }

  /** Deriving takes a while, and the key may be changed meanwhile. */
  function assertCurrent(record: KeyRecord | undefined): void {
    if (readRecord(db)?.id !== record?.id) throw new VyreError("conflict", "the vault's key just changed. Try again");
  }

  async function prove(passphrase: string | undefined): Promise<{ record: KeyRecord; key: Buffer }> {
    const record = passphraseRecord();
    if (typeof passphrase !== "string") throw new VyreError("locked", "the vault has a passphrase. Give it");
    const key = await deriveKey(passphrase, record.stretch);
    if (!fits(key, record)) throw wrongPassphrase();
    assertCurrent(record);
    return { record, key };
  }

  const keyInUse = () => (countEntries(db) > 0 ? keyring.key() : undefined);

  return {
    status(): VaultStatus {
      let source: VaultStatus["source"] | undefined;
      const firstChoice = () => (sources.find(isReachable) ?? sources[0])?.kind ?? "memory";
      try {
        source = readRecord(db)?.source;
        if (source || countEntries(db) > 0) keyring.key();
        return { source: source ?? firstChoice(), state: "open" };
      } catch (error) {
        if (source === "passphrase") return { source, state: "locked" };
        return { source: source ?? firstChoice(), state: "unavailable", problem: toFailure(error) };
      }
    },
    /** Sets a passphrase, or changes it given the current one. Every credential is encrypted anew. */
    async setPassphrase(passphrase: string, current?: string): Promise<void> {
      const before = readRecord(db);
      const proven = before?.source === "passphrase" ? await prove(current) : undefined;
      const { key, stretch } = await newPassphraseKey(passphrase, cost);
      assertCurrent(before);
      keyring.replace(proven?.key ?? keyInUse(), key, recordFor(key, newKeyId(), { source: "passphrase", stretch }));
    },
    /** Goes back to a new key in the first key source that works. */
    async removePassphrase(current: string): Promise<void> {
      const proven = await prove(current);
      const key = randomBytes(KEY_BYTES);
      keyring.replace(proven.key, key, depositKey(sources, key));
    },
    /** Forgets the key and every secret. Needs a passphrase to be set. */
    lock(): void {
      passphraseRecord();
      keyring.forget();
    },
    /** Opens a locked vault. With no passphrase set, it asks the key source again. */
    async unlock(passphrase?: string): Promise<void> {
      if (readRecord(db)?.source === "passphrase") {
        const { record, key } = await prove(passphrase);
        keyring.hold(record, key);
      } else {
        keyring.forget();
        keyInUse();
      }
    },
    /** What a copy of the database needs to open elsewhere. Without a passphrase, the key is in the clear. */
    async exportKey(passphrase?: string): Promise<KeyBackup> {
      return packKey(readRecord(db)?.source === "passphrase" ? undefined : keyInUse(), passphrase, cost);
    },
    /** Gives a restored database its key, kept from now on in this machine's key source. */
    async importKey(backup: unknown, passphrase?: string): Promise<void> {
      const key = await unpackKey(backup, passphrase);
      const before = readRecord(db);
      if (before?.source === "passphrase" || countEntries(db) === 0) return;
      if (!key || !before || !fits(key, before)) {
        throw new VyreError("wrong_key", "that key does not open this vault. Take both from the same backup");
      }
      // Under a new id: the home that was backed up may share this keychain, and keeps its own entry.
      const record = depositKey(sources, key);
      writeRecord(db, record);
      keyring.hold(record, key);
    },
    /** Deletes every credential and the passphrase: the way out when the key is lost. */
    reset(): void {
      transaction(db, () => db.exec("DELETE FROM vault_entries; DELETE FROM vault_key"));
      keyring.forget();
    },
  };
}
