import { fileKey, type KeySource, keychainKey } from "@vyre/vault";
import type { DaemonOptions } from "./options.js";

/** Where the vault in `folder` may keep its key, best first. */
export function keySources(folder: string, { keychain }: DaemonOptions): KeySource[] {
  return (keychain ?? process.env.VYRE_KEYCHAIN !== "off") ? [keychainKey(), fileKey(folder)] : [fileKey(folder)];
}
