import { isRecord, VyreError } from "@vyre/contract";
import { seal, unseal } from "../cipher.js";
import { deriveKey, newPassphraseKey, wrongPassphrase } from "./passphrase.js";

/** What a backup carries beside the database. It is plain JSON. */
export type KeyBackup = { format: 1 } & (
  | { /** The database is enough: the vault has a passphrase, or holds nothing. */ protection: "no-key" }
  | { /** Whoever has this and the database has every secret. */ protection: "none"; key: string }
  | { protection: "passphrase"; key: string; salt: string; cost: number }
);

const CONTEXT = ["key backup", 1];

export async function packKey(
  key: Buffer | undefined,
  passphrase: string | undefined,
  cost: number,
): Promise<KeyBackup> {
  if (!key) return { format: 1, protection: "no-key" };
  if (passphrase === undefined) return { format: 1, protection: "none", key: key.toString("hex") };
  const wrap = await newPassphraseKey(passphrase, cost);
  return { format: 1, protection: "passphrase", key: seal(wrap.key, key.toString("hex"), CONTEXT), ...wrap.stretch };
}

export async function unpackKey(backup: unknown, passphrase: string | undefined): Promise<Buffer | undefined> {
  const { format, protection, key, salt, cost } = isRecord(backup) ? backup : ({} as Record<string, unknown>);
  if (typeof format === "number" && format > 1) {
    throw new VyreError("newer_format", "the backup's vault key was written by a newer Vyre. Update Vyre");
  }
  if (format === 1 && protection === "no-key") return undefined;
  if (format === 1 && typeof key === "string") {
    if (protection === "none") return Buffer.from(key, "hex");
    if (protection === "passphrase" && typeof salt === "string" && typeof cost === "number") {
      if (passphrase === undefined) throw new VyreError("locked", "this backup has a passphrase. Give it to restore");
      const opened = unseal(await deriveKey(passphrase, { salt, cost }), key, CONTEXT);
      if (opened === undefined) throw wrongPassphrase();
      return Buffer.from(opened, "hex");
    }
  }
  throw new VyreError("damaged", "the backup's vault key cannot be read. Use another backup");
}
