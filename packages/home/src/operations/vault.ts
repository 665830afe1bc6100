import { VyreError, visible } from "@vyre/contract";
import type { Parts } from "../parts.js";
import { listOf, NAME, NOTHING, shape, TEXT } from "./fields.js";
import { manifestOf, notFound } from "./lookup.js";
import { aboutModule, operation } from "./operation.js";

/** A credential's name in the vault, from its id or its `item`. A key under any other name would never be used. */
function itemOf(parts: Parts, module: string, name: string): string {
  const declared = manifestOf(parts, module).needs?.credentials ?? [];
  const entry = declared.find(({ id }) => id === name) ?? declared.find(({ item }) => item === name);
  if (entry) return entry.item ?? entry.id;
  const known = declared.map(({ id }) => id).join(", ") || "none";
  throw new VyreError("not_found", `${module} declares no credential "${visible(name)}". It declares: ${known}`);
}

/** The credentials that installed modules declare, and that have no key yet. */
export function missingCredentials({ modules, vault }: Parts) {
  const stored = new Set(vault.list().map(({ module, id }) => `${module}/${id}`));
  return modules
    .all()
    .flatMap(({ manifest }) =>
      (manifest.needs?.credentials ?? []).map((entry) => ({ module: manifest.name, ...entry })),
    )
    .filter(({ module, id, item = id }) => !stored.has(`${module}/${item}`));
}

/** A vendor's connection keeps its token while it is open, so it ends when the vault closes. */
async function afterClosing({ vault, connections }: Parts) {
  await connections.close();
  return { vault: vault.status() };
}

export const vault = {
  "vault.set": operation({
    input: shape({ module: NAME, id: NAME, secret: TEXT, hosts: listOf(NAME) }, { auth: NAME }),
    run: (parts, given) => ({ credential: parts.vault.set({ ...given, id: itemOf(parts, given.module, given.id) }) }),
    subject: aboutModule,
  }),
  "vault.list": operation({
    input: shape({}, { module: NAME }),
    presence: "reads",
    run: (parts, { module }) => ({
      credentials: parts.vault.list(module),
      missing: missingCredentials(parts).filter((entry) => !module || entry.module === module),
      vault: parts.vault.status(),
    }),
  }),
  "vault.remove": operation({
    input: shape({ module: NAME, id: NAME }),
    run(parts, { module, id }) {
      const removed = parts.vault.remove(module, id) || parts.vault.remove(module, itemOf(parts, module, id));
      if (!removed) throw notFound("credential", `${module}/${id}`, "vault list");
      return { removed: `${module}/${id}` };
    },
    subject: aboutModule,
  }),
  "vault.lock": operation({
    input: NOTHING,
    presence: "harmless",
    run(parts) {
      parts.vault.lock();
      return afterClosing(parts);
    },
  }),
  /** The passphrase is its own proof. */
  "vault.unlock": operation({
    input: shape({}, { passphrase: TEXT }),
    presence: "harmless",
    async run({ vault }, { passphrase }) {
      await vault.unlock(passphrase);
      return { vault: vault.status() };
    },
  }),
  /** Sets or changes the passphrase. With only `current`, it removes it. */
  "vault.passphrase": operation({
    input: shape({}, { passphrase: TEXT, current: TEXT }),
    async run({ vault }, { passphrase, current }) {
      if (passphrase !== undefined) await vault.setPassphrase(passphrase, current);
      else if (current !== undefined) await vault.removePassphrase(current);
      else throw new VyreError("bad_input", "give a new passphrase, or the current one to remove it");
      return { vault: vault.status() };
    },
  }),
  /** Deletes every credential, the model's key and the connections' tokens: the way out when the key is lost. */
  "vault.reset": operation({
    input: NOTHING,
    run(parts) {
      parts.vault.reset();
      return afterClosing(parts);
    },
  }),
};
