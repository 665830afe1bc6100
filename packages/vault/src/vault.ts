import { VyreError } from "@vyre/contract";
import { checkUrl } from "@vyre/egress";
import { migrate } from "@vyre/store";
import {
  ANY_HOST,
  bindingOf,
  checkHosts,
  checkId,
  checkModule,
  covers,
  describe,
  OWN,
  setCommand,
} from "./credential.js";
import { deliver } from "./deliver.js";
import {
  type Binding,
  countEntries,
  deleteEntries,
  type Entry,
  findEntry,
  listEntries,
  openEntry,
  putEntry,
  STEPS,
} from "./entries.js";
import { createKeyControls } from "./keys/controls.js";
import { createKeyring } from "./keys/keyring.js";
import { DEFAULT_COST } from "./keys/passphrase.js";
import { prepareRequest } from "./request.js";
import { createScrubber } from "./scrub/scrubber.js";
import { checkSecret, sensitiveParts } from "./secret.js";
import type { Vault, VaultOptions } from "./types.js";

/**
 * Opens the vault in a database. It opens even when locked or without its key; `status()` says which.
 *
 * @example
 * const vault = openVault({ db, key: [keychainKey(), fileKey(home)] });
 */
export function openVault({ db, key, now = Date.now, scryptCost = DEFAULT_COST }: VaultOptions): Vault {
  migrate(db, STEPS, { owner: "vault" });
  const sources = [key].flat();
  const scrubber = createScrubber();
  const keyring = createKeyring({ db, sources, now, onKey: learnSecrets });
  const controls = createKeyControls({ db, sources, keyring, cost: scryptCost, onLock: scrubber.forget });

  function learnSecrets(opened: Buffer): void {
    for (const entry of listEntries(db)) {
      const secret = openEntry(opened, entry);
      if (secret !== undefined) scrubber.learn(sensitiveParts(secret, entry.auth));
    }
  }

  function store(binding: Binding, given: string) {
    const secret = checkSecret(given, binding.auth);
    const updatedAt = now();
    putEntry(db, keyring.keyForWriting(), binding, secret, updatedAt);
    scrubber.learn(sensitiveParts(secret, binding.auth));
    return describe({ ...binding, updatedAt });
  }

  function reveal(entry: Entry): string {
    const secret = openEntry(keyring.key(), entry);
    if (secret !== undefined) return secret;
    // Its hosts are not to be trusted either, so the command leaves them to the person.
    const fix = entry.owner === OWN ? "" : `: vyre vault set ${entry.owner}/${entry.id} --host <host>`;
    throw new VyreError("damaged", `${entry.owner}/${entry.id} was changed outside the vault. Set it again${fix}`);
  }

  function open(module: string, id: string, href: string): { entry: Entry; secret: string } {
    const url = checkUrl(href);
    const entry = findEntry(db, checkModule(module), checkId(id));
    if (!entry) {
      const command = setCommand({ owner: module, id, hosts: url.host, auth: "bearer" });
      throw new VyreError(
        "not_found",
        `${module} has no credential "${id}" yet. The person stores it with: ${command}`,
      );
    }
    if (!covers(entry, url)) {
      const command = setCommand({ ...entry, hosts: `${entry.hosts} ${url.host}` });
      throw new VyreError(
        "denied",
        `${module}/${id} is bound to ${entry.hosts.replaceAll(" ", ", ")}, not to ${url.host}. ` +
          `If the person trusts that host with the key, they allow it with: ${command}`,
      );
    }
    return { entry, secret: reveal(entry) };
  }

  keyring.retire();
  // Fetches the key now, so that the very first log line is scrubbed.
  if (countEntries(db) > 0) controls.status();

  return {
    ...controls,
    set: (credential) => store(bindingOf(credential, checkHosts(credential.hosts)), credential.secret),
    setForAnyHost(credential) {
      if (sources.some(({ kind }) => kind !== "memory")) {
        throw new VyreError("denied", "only a vault with memoryKey() binds a credential to any host. Name its hosts");
      }
      return store(bindingOf(credential, ANY_HOST), credential.secret);
    },
    list: (module) =>
      listEntries(db, module)
        .filter(({ owner }) => owner !== OWN)
        .map(describe),
    remove: (module, id) => deleteEntries(db, checkModule(module), checkId(id)) > 0,
    removeModule: (module) => deleteEntries(db, checkModule(module)),
    check: (module, id, url) => describe(open(module, id, url).entry),
    async send(module, id, prepared, transport) {
      // It may have been stored or edited since, and a type proves nothing about that.
      const request = prepareRequest(prepared);
      const { entry, secret } = open(module, id, request.url);
      // A snapshot, so that locking the vault in flight does not unmask the answer.
      const scrub = scrubber.snapshot();
      return deliver(request, { secret, auth: entry.auth, covers: (url) => covers(entry, url), scrub }, transport);
    },
    scrub: (value) => scrubber.snapshot()(value),
    own: {
      set: (id, secret) => void store({ owner: OWN, id: checkId(id), hosts: "", auth: "" }, secret),
      read(id) {
        const entry = findEntry(db, OWN, checkId(id));
        return entry && reveal(entry);
      },
      list: () => listEntries(db, OWN).map(({ id }) => id),
      remove: (id) => deleteEntries(db, OWN, checkId(id)) > 0,
    },
  };
}
