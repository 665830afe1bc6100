import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileKey, type KeySource, openVault } from "@vyre/vault";
import type { Core } from "../core.js";

/** Stands in a backup's label for a key that had no passphrase to seal it. Version 0.1 refuses it by its format. */
export const LEFT_OUT = { format: 2, protection: "left-out" } as const;

/**
 * Gives a restored vault its key: the backup's own, or else the one that this machine still has, in the keychain, the
 * home, or what an earlier restore set aside. With neither the vault is emptied, and this answers what it held.
 */
export async function restoreKey(
  home: string,
  { state, vault, keychain }: Pick<Core, "state" | "vault" | "keychain">,
  key: unknown,
  passphrase: string | undefined,
): Promise<string[]> {
  const { format, protection } = Object(key);
  if (format !== LEFT_OUT.format || protection !== LEFT_OUT.protection)
    return vault.importKey(key, passphrase).then(() => []);

  const replaced = join(home, "replaced");
  const folders = [home, ...(existsSync(replaced) ? readdirSync(replaced).map((name) => join(replaced, name)) : [])];
  const sources: KeySource[] = [...(keychain ? [keychain] : []), ...folders.map((folder) => fileKey(folder))];
  const holder = sources
    .map((source) => openVault({ db: state, key: source }))
    .find((each) => each.status().state === "open");
  if (holder) return vault.importKey(await holder.exportKey()).then(() => []);

  // A token goes on working by its digest.
  const lost = [
    ...vault.list().map(({ module, id }) => `${module}/${id}`),
    ...vault.own.list().filter((id) => !id.startsWith("token:")),
  ];
  vault.reset();
  return lost;
}
