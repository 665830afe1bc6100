import { VyreError, visible } from "@vyre/contract";
import type { Installer } from "@vyre/installer";
import { keyCommand, onlyVerifies } from "@vyre/manifest";
import type { Vault } from "@vyre/vault";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { NAME, NOTHING, shape, TEXT } from "./fields.js";
import { manifestOf, notFound } from "./lookup.js";
import { aboutModule, operation, reading } from "./operation.js";

/** A declared credential, by its id or its `item`. A key under any other name would never be used. */
export function declaredCredential(modules: Installer, module: string, name: string) {
  const declared = manifestOf(modules, module).needs?.credentials ?? [];
  const entry = declared.find(({ id }) => id === name) ?? declared.find(({ item }) => item === name);
  if (entry) return { ...entry, item: entry.item ?? entry.id };
  const known = declared.map(({ id }) => id).join(", ") || "none";
  throw new VyreError("not_found", `${module} declares no credential "${visible(name)}". It declares: ${known}`);
}

/** Every credential that an installed module declares, with the command that gives it. */
const declaredCredentials = (modules: Installer) =>
  modules.all().flatMap(({ manifest }) =>
    (manifest.needs?.credentials ?? []).map((entry) => ({
      module: manifest.name,
      ...entry,
      command: keyCommand(manifest, entry),
    })),
  );

/** Those that have no key yet. */
export function missingCredentials(modules: Installer, vault: Vault) {
  const stored = new Set(vault.list().map(({ module, id }) => `${module}/${id}`));
  return declaredCredentials(modules).filter(({ module, id, item = id }) => !stored.has(`${module}/${item}`));
}

/** Where and how a key goes: as the person says, else as it already does, else as its manifest suggests. */
function bindingOf(
  modules: Installer,
  vault: Vault,
  given: { module: string; id: string; hosts?: string[]; auth?: string },
) {
  const { module } = given;
  const entry = declaredCredential(modules, module, given.id);
  const manifest = manifestOf(modules, module);
  if (entry.oauth && !given.hosts) {
    throw new VyreError(
      "bad_input",
      `${module}/${entry.id} is a sign-in, not a key. Use: ${keyCommand(manifest, entry)}`,
    );
  }
  const stored = vault.list(module).find(({ id, auth }) => id === entry.item && auth !== "oauth");
  const hosts = given.hosts ?? stored?.hosts ?? entry.hosts ?? [];
  const auth = given.auth ?? (given.hosts ? undefined : stored?.auth) ?? entry.auth ?? "bearer";
  // A wrapped server's key is bound to each host as the person accepts it.
  const unbound = entry.hosts?.length === 0 || onlyVerifies(manifest, entry);
  if (hosts.length === 0 && !unbound) {
    throw new VyreError(
      "bad_input",
      `${module} does not say where ${entry.id} goes. Name the vendor's host with --host <host>`,
    );
  }
  return { module, id: entry.item, hosts, auth, unbound, help: entry.help };
}

const BINDING = { hosts: Type.Array(NAME), auth: NAME };

/** Modules' keys, and the vault's own. */
export const vaultOperations = ({
  vault,
  modules,
  connections,
  sealSecrets,
}: Pick<Core, "sealSecrets" | "vault" | "modules" | "connections">) => ({
  /** What `vault.set` would bind, to show before the secret is asked for. */
  "vault.binding": reading(shape({ module: NAME, id: NAME }, BINDING), (given) => bindingOf(modules, vault, given)),
  "vault.set": operation({
    input: shape({ module: NAME, id: NAME, secret: TEXT }, { ...BINDING, replace: Type.Boolean() }),
    run: ({ secret, replace, ...given }) => ({
      credential: vault.set({ ...bindingOf(modules, vault, given), secret, replace }),
    }),
    subject: aboutModule,
  }),
  "vault.list": reading(shape({}, { module: NAME }), ({ module }) => ({
    credentials: vault.list(module),
    declared: declaredCredentials(modules).filter((entry) => !module || entry.module === module),
    missing: missingCredentials(modules, vault).filter((entry) => !module || entry.module === module),
    vault: vault.status(),
  })),
  "vault.remove": operation({
    input: shape({ module: NAME, id: NAME }),
    run({ module, id }) {
      const removed = vault.remove(module, id) || vault.remove(module, declaredCredential(modules, module, id).item);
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
      sealSecrets();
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
  /** Deletes every credential, the model's key and the connections' sealSecrets: the way out when the key is lost. */
  "vault.reset": operation({
    input: NOTHING,
    async run() {
      vault.reset();
      await connections.close();
      return { vault: vault.status() };
    },
  }),
});
