export type { Auth } from "@vyre/outbound";
export { type Credential, type CredentialInput, checkAuth } from "./credential.js";
export type { KeyBackup } from "./keys/backup.js";
export type { VaultStatus } from "./keys/controls.js";
export { fileKey } from "./keys/file.js";
export { type KeychainOptions, keychainKey } from "./keys/keychain.js";
export { type KeySource, memoryKey } from "./keys/source.js";
export type { OwnSecrets, Vault, VaultOptions } from "./types.js";
export { openVault } from "./vault.js";
