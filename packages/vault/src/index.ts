export { type Credential, checkAuth } from "./credential.js";
export type { VaultStatus } from "./keys/controls.js";
export { fileKey } from "./keys/file.js";
export { keychainKey } from "./keys/keychain.js";
export { type KeySource, memoryKey } from "./keys/source.js";
export type { Vault } from "./types.js";
export { openVault } from "./vault.js";
