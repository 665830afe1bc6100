import type { Database, VaultResponse } from "@vyre/contract";
import type { Transport } from "@vyre/egress";
import type { Credential, CredentialInput } from "./credential.js";
import type { KeyControls } from "./keys/controls.js";
import type { KeySource } from "./keys/source.js";
import type { PreparedRequest } from "./request.js";
import type { Scrub } from "./scrub/scrubber.js";

/** The options of `openVault`. */
export interface VaultOptions {
  db: Database;
  /** Where the key is kept. A new key goes to the first of a list that works, and is only looked for there. */
  key: KeySource | readonly KeySource[];
  now?: () => number;
  /** For new passphrases, scrypt's N as a power of two. Lower it only in tests. @defaultValue 17 */
  scryptCost?: number;
}

/** The embedding host's own secrets, such as a model key. They are scrubbed like any other; no module can name one. */
export interface OwnSecrets {
  set(id: string, secret: string): void;
  /** The secret itself, or `undefined` when none is set. */
  read(id: string): string | undefined;
  /** The ids. Works while locked. */
  list(): string[];
  /** Whether there was one. Works while locked. */
  remove(id: string): boolean;
}

/** Encrypted credentials. No member gives a module's secret back. */
export interface Vault extends KeyControls {
  /** Stores or replaces a credential. */
  set(credential: CredentialInput): Credential;
  /** For a test harness: binds a credential to every public host. `denied` unless the key is in memory only. */
  setForAnyHost(credential: Omit<CredentialInput, "hosts">): Credential;
  /** One module's credentials, or every module's. Works while locked. */
  list(module?: string): Credential[];
  /** Whether there was one. Works while locked. */
  remove(module: string, id: string): boolean;
  /** How many there were. Works while locked. */
  removeModule(module: string): number;
  /**
   * Throws what `send` would throw before sending anything to this URL.
   *
   * @throws `not_found`, `denied`, `locked`, `key_unavailable`, `wrong_key` or `damaged`.
   */
  check(module: string, id: string, url: string): Credential;
  /** Attaches the credential, sends, and scrubs the answer or the error. Holding writes is the caller's job. */
  send(module: string, id: string, request: PreparedRequest, transport: Transport): Promise<VaultResponse>;
  scrub: Scrub;
  readonly own: OwnSecrets;
}
