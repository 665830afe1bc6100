import { createHmac } from "node:crypto";
import { VyreError } from "@vyre/contract";
import { checkUrl } from "@vyre/egress";
import { covers } from "@vyre/outbound";
import { migrate } from "@vyre/store";
import { attachEntries } from "./attach.js";
import { ANY_HOST, bindingOf, checkHosts, checkId, checkModule, describe, OWN, setCommand } from "./credential.js";
import {
  type Binding,
  deleteEntries,
  type Entry,
  findEntry,
  listEntries,
  openEntry,
  putEntry,
  STEPS,
} from "./entries.js";
import { createGrants } from "./grants.js";
import { createKeyControls } from "./keys/controls.js";
import { createKeyring } from "./keys/keyring.js";
import { DEFAULT_COST } from "./keys/passphrase.js";
import { checkSecret } from "./secret.js";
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
  const keyring = createKeyring({ db, sources, now });
  const controls = createKeyControls({ db, sources, keyring, cost: scryptCost });

  function store(binding: Binding, given: string) {
    const secret = binding.auth === "oauth" ? given : checkSecret(given, binding);
    const updatedAt = now();
    putEntry(db, keyring.keyForWriting(), binding, secret, updatedAt);
    return describe({ ...binding, updatedAt });
  }

  function reveal(entry: Entry): string {
    const secret = openEntry(keyring.key(), entry);
    if (secret !== undefined) return secret;
    // Its hosts are not to be trusted either, so the command leaves them to the person.
    const fix = entry.owner === OWN ? "" : `: vyre vault set ${entry.owner}/${entry.id} --host <host>`;
    throw new VyreError("damaged", `${entry.owner}/${entry.id} was changed outside the vault. Set it again${fix}`);
  }

  const grants = createGrants(
    {
      reveal,
      find: (owner, id) => findEntry(db, owner, id),
      replace: (entry, secret) => putEntry(db, keyring.key(), entry, secret, entry.updatedAt),
    },
    now,
  );

  function check(module: string, id: string, href: string) {
    const url = checkUrl(href);
    const entry = findEntry(db, checkModule(module), checkId(id));
    if (!entry) {
      const command = setCommand({ owner: module, id, hosts: url.host, auth: "bearer" });
      throw new VyreError(
        "not_found",
        `${module} has no credential "${id}" yet. The person stores it with: ${command}`,
      );
    }
    if (!covers(describe(entry).hosts, url)) {
      const command = setCommand({ ...entry, hosts: `${entry.hosts} ${url.host}` });
      throw new VyreError(
        "denied",
        `${module}/${id} is bound to ${entry.hosts.replaceAll(" ", ", ") || "no host"}, not to ${url.host}. ` +
          `If the person trusts that host with the key, they allow it with: ${command}`,
      );
    }
    if (entry.auth === "oauth") grants.read(entry);
    else reveal(entry);
    return describe(entry);
  }

  keyring.retire();

  return {
    ...controls,
    set(credential) {
      const binding = bindingOf(credential, checkHosts(credential.hosts, credential.unbound));
      const kept = credential.replace === false && findEntry(db, binding.owner, binding.id);
      if (kept && reveal(kept) !== checkSecret(credential.secret, binding))
        throw new VyreError("conflict", `${kept.owner}/${kept.id} holds another secret already, which stays`);
      return store(binding, credential.secret);
    },
    signIn: ({ grant, ...named }) =>
      store(
        { owner: checkModule(named.module), id: checkId(named.id), hosts: checkHosts(named.hosts), auth: "oauth" },
        JSON.stringify(grant),
      ),
    async confirm(module, send) {
      for (const entry of listEntries(db, module)) if (entry.auth === "oauth") await grants.token(entry, send, true);
    },
    bind(module, id, hosts) {
      const entry = findEntry(db, checkModule(module), checkId(id));
      if (!entry) throw new VyreError("not_found", `${module} has no credential "${id}" to bind. Store it first`);
      const bound = { ...entry, hosts: checkHosts(hosts, true) };
      putEntry(db, keyring.key(), bound, reveal(entry), entry.updatedAt);
      return describe(bound);
    },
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
    check,
    // Read when the request's turn comes, so that one which waited while the vault was locked does not leave.
    attach:
      (module, use = {}) =>
      (request, next) => {
        const { items, always } = use;
        if (items?.size === 0) return next(request);
        const entries = listEntries(db, checkModule(module));
        const item = always && (items?.get(always) ?? always);
        const isBound = entries.some((entry) => entry.id === item && covers(describe(entry).hosts, request.url));
        if (item && !isBound) check(module, item, request.url);
        return attachEntries(entries, use, reveal, grants)(request, next);
      },
    sign(module, id, message, key) {
      const entry = findEntry(db, checkModule(module), checkId(id));
      if (!entry) throw new VyreError("not_found", `the signing secret ${module}/${id} is not stored yet`);
      const secret = reveal(entry);
      const bytes = key === "text" ? Buffer.from(secret) : Buffer.from(secret.replace(/^whsec_/, ""), "base64");
      // Anyone could sign under what is left of a secret that is not base64.
      if (bytes.length < 6)
        throw new VyreError("denied", `the signing secret ${module}/${id} is not base64. Store it again`);
      return createHmac("sha256", bytes).update(message).digest();
    },
    own: {
      set: (id, secret) => void store({ owner: OWN, id: checkId(id), hosts: "", auth: "" }, secret),
      keep: (id, text) =>
        putEntry(db, keyring.keyForWriting(), { owner: OWN, id: checkId(id), hosts: "", auth: "" }, text, now()),
      read(id) {
        const entry = findEntry(db, OWN, checkId(id));
        return entry && reveal(entry);
      },
      list: () => listEntries(db, OWN).map(({ id }) => id),
      remove: (id) => deleteEntries(db, OWN, checkId(id)) > 0,
    },
  };
}
