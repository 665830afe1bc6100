import type { Database } from "@vyre/contract";
import type { Grant } from "@vyre/oauth";
import type { Send, Stage } from "@vyre/outbound";
import type { Credential, CredentialInput } from "./credential.js";
import type { KeyControls } from "./keys/controls.js";
import type { KeySource } from "./keys/source.js";

/** The options of `openVault`. */
export interface VaultOptions {
  db: Database;
  /** Where the key is kept. A new key goes to the first of a list that works, and is only looked for there. */
  key: KeySource | readonly KeySource[];
  now?: () => number;
  /** For new passphrases, scrypt's N as a power of two. Lower it only in tests. @defaultValue 17 */
  scryptCost?: number;
}

/** The embedding host's own secrets, such as a model key. No module can name one. */
export interface OwnSecrets {
  set(id: string, secret: string): void;
  /** Stores any text exactly, where `set` takes a key as a person pastes one. */
  keep(id: string, text: string): void;
  /** The secret itself, or `undefined` when none is set. */
  read(id: string): string | undefined;
  /** The ids. Works while locked. */
  list(): string[];
  /** Whether there was one. Works while locked. */
  remove(id: string): boolean;
}

/** Which of a module's credentials a request may use. */
export interface KeyUse {
  /** For each id that the module's code knows, the credential's name in the vault. @defaultValue all, by their names */
  items?: ReadonlyMap<string, string>;
  /** The id of one that goes with the request although no placeholder asks for it. */
  always?: string | undefined;
  /** Reaches a token endpoint. Without it, a sign-in is not renewed. */
  send?: Send;
}

/** Encrypted credentials. No member gives a module's secret back. */
export interface Vault extends KeyControls {
  /** Stores or replaces a credential. */
  set(credential: CredentialInput): Credential;
  /** Stores or replaces an OAuth sign-in. */
  signIn(credential: Pick<CredentialInput, "module" | "id" | "hosts"> & { grant: Grant }): Credential;
  /** Asks the vendors whether a module's sign-ins still stand, by renewing them. @throws `signed_out`. */
  confirm(module: string, send: Send): Promise<void>;
  /** Gives a stored credential other hosts. Its secret is sealed again, so the vault must be open. */
  bind(module: string, id: string, hosts: readonly string[]): Credential;
  /** For a test harness: binds a credential to every public host. `denied` unless the key is in memory only. */
  setForAnyHost(credential: Omit<CredentialInput, "hosts">): Credential;
  /** One module's credentials, or every module's. Works while locked. */
  list(module?: string): Credential[];
  /** Whether there was one. Works while locked. */
  remove(module: string, id: string): boolean;
  /** How many there were. Works while locked. */
  removeModule(module: string): number;
  /**
   * Throws what `attach` would throw before sending anything to this URL.
   *
   * @throws `not_found`, `denied`, `signed_out`, `locked`, `key_unavailable`, `wrong_key` or `damaged`.
   */
  check(module: string, id: string, url: string): Credential;
  /** A stage of `@vyre/outbound` that puts a module's keys into a request and scrubs what comes back. */
  attach(module: string, use?: KeyUse): Stage;
  /**
   * The HMAC-SHA256 of a message, to check a webhook's signature. With `base64` the secret is decoded, after any `whsec_`.
   *
   * @throws `not_found`, `locked`, `key_unavailable`, `wrong_key` or `damaged`.
   */
  sign(module: string, id: string, message: Uint8Array, key: "text" | "base64"): Uint8Array;
  readonly own: OwnSecrets;
}
