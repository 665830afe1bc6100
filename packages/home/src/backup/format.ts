import type { Ask } from "@vyre/gate";
import type { KeyBackup } from "@vyre/vault";

/** A backup is a gzipped tar of the home's contents, with this file in it. */
export const LABEL_FILE = "vyre-backup.json";
export const BACKUP_FORMAT = 1;

/** What a backup says of itself. */
export interface Label {
  format: number;
  /** The format of the home that it was taken from. */
  home: number;
  at: number;
  key: KeyBackup;
}

/** A backup file, and the passphrase that seals the vault's key in it. */
export interface Archive {
  file: string;
  passphrase?: string;
}

/** What a restore did. */
export interface Restored {
  file: string;
  /** When the backup was taken. */
  at: number;
  /** The folder that now has what the home held before. */
  replaced: string;
  /** The holds that were waiting in the backup. They may have been approved since, so they are rejected. */
  rejectedHolds: string[];
  /** The asks in the backup. They may have been spent or revoked since, so they are gone. */
  revokedAsks: Ask[];
}
