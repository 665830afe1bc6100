import { VyreError, visible } from "@vyre/contract";
import type { Installer } from "@vyre/installer";
import type { Vault } from "@vyre/vault";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { NAME, NOTHING, shape, TEXT } from "./fields.js";
import { manifestOf, notFound } from "./lookup.js";
import { aboutModule, operation, reading } from "./operation.js";

/** A credential's name in the vault, from its id or its `item`. A key under any other name would never be used. */
function itemOf(modules: Installer, module: string, name: string): string {
  const declared = manifestOf(modules, module).needs?.credentials ?? [];
  const entry = declared.find(({ id }) => id === name) ?? declared.find(({ item }) => item === name);
  if (entry) return entry.item ?? entry.id;
  const known = declared.map(({ id }) => id).join(", ") || "none";
  throw new VyreError("not_found", `${module} declares no credential "${visible(name)}". It declares: ${known}`);
}

/** The credentials that installed modules declare, and that have no key yet. */
export function missingCredentials(modules: Installer, vault: Vault) {
  const stored = new Set(vault.list().map(({ module, id }) => `${module}/${id}`));
  return modules
    .all()
    .flatMap(({ manifest }) =>
      (manifest.needs?.credentials ?? []).map((entry) => ({ module: manifest.name, ...entry })),
    )
    .filter(({ module, id, item = id }) => !stored.has(`${module}/${item}`));
}

/** Modules' keys, and the vault's own. */
export const vaultOperations = ({
  vault,
  modules,
  connections,
  tokens,
}: Pick<Core, "tokens" | "vault" | "modules" | "connections">) => ({
  "vault.set": operation({
    input: shape({ module: NAME, id: NAME, secret: TEXT, hosts: Type.Array(NAME) }, { auth: NAME }),
    run: (given) => ({ credential: vault.set({ ...given, id: itemOf(modules, given.module, given.id) }) }),
    subject: aboutModule,
  }),
  "vault.list": reading(shape({}, { module: NAME }), ({ module }) => ({
    credentials: vault.list(module),
    missing: missingCredentials(modules, vault).filter((entry) => !module || entry.module === module),
    vault: vault.status(),
  })),
  "vault.remove": operation({
    input: shape({ module: NAME, id: NAME }),
    run({ module, id }) {
      const removed = vault.remove(module, id) || vault.remove(module, itemOf(modules, module, id));
      if (!removed) throw notFound("credential", `${module}/${id}`);
      return { removed: `${module}/${id}` };
    },
    subject: aboutModule,
  }),
  "vault.lock": operation({
    input: NOTHING,
    presence: "harmless",
    async run() {
      vault.lock();
      // A vendor's connection keeps its token while it is open.
      await connections.close();
      return { vault: vault.status() };
    },
    subject: () => ({}),
  }),
  /** The passphrase is its own proof. */
  "vault.unlock": operation({
    input: shape({}, { passphrase: TEXT }),
    presence: "harmless",
    async run({ passphrase }) {
      await vault.unlock(passphrase);
      tokens.sealOld();
      return { vault: vault.status() };
    },
    subject: () => ({}),
  }),
  /** Sets or changes the passphrase. With only `current`, it removes it. */
  "vault.passphrase": operation({
    input: shape({}, { passphrase: TEXT, current: TEXT }),
    async run({ passphrase, current }) {
      if (passphrase !== undefined) await vault.setPassphrase(passphrase, current);
      else if (current !== undefined) await vault.removePassphrase(current);
      else throw new VyreError("bad_input", "give a new passphrase, or the current one to remove it");
      return { vault: vault.status() };
    },
  }),
  /** Deletes every credential, the model's key and the connections' tokens: the way out when the key is lost. */
  "vault.reset": operation({
    input: NOTHING,
    async run() {
      vault.reset();
      await connections.close();
      return { vault: vault.status() };
    },
  }),
});
