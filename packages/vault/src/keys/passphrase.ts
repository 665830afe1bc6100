import { randomBytes, scrypt } from "node:crypto";
import { VyreError } from "@vyre/contract";
import { KEY_BYTES } from "../cipher.js";

/** How a passphrase becomes a key: scrypt with N = 2 ** cost, r = 8 and p = 1. */
export interface Stretch {
  salt: string;
  cost: number;
}

/** 128 MB of memory for each guess. */
export const DEFAULT_COST = 17;
const MAX_COST = 20;
const MIN_LENGTH = 8;

export function deriveKey(passphrase: string, { salt, cost }: Stretch): Promise<Buffer> {
  if (!Number.isInteger(cost) || cost < 1 || cost > MAX_COST) {
    throw new VyreError("damaged", `the passphrase's scrypt cost is not between 1 and ${MAX_COST}. Restore a backup`);
  }
  const options = { N: 2 ** cost, r: 8, p: 1, maxmem: 2 ** (MAX_COST + 11) };
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose an accented letter.
    scrypt(passphrase.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** Makes a key from a passphrase that the person has just chosen. */
export async function newPassphraseKey(passphrase: string, cost: number): Promise<{ key: Buffer; stretch: Stretch }> {
  if (typeof passphrase !== "string" || [...passphrase].length < MIN_LENGTH) {
    throw new VyreError("bad_input", `a passphrase needs at least ${MIN_LENGTH} characters. Choose a longer one`);
  }
  const stretch = { salt: randomBytes(16).toString("hex"), cost };
  return { key: await deriveKey(passphrase, stretch), stretch };
}

export function wrongPassphrase(): VyreError {
  return new VyreError("wrong_passphrase", "that is not the passphrase. Nothing changed; try again");
}
