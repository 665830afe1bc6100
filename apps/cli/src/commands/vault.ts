import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { inModule, needed, option, repeated, toggle, yes } from "../frame/params.js";
import { consent, secret, secrets } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";
import { moment } from "../terminal/words.js";

const name = inModule("the credential");

const set = command({
  name: "vault set",
  summary: "store a module's key, and bind it to its hosts",
  details: "The secret comes from a hidden prompt or from stdin, never from an argument.",
  params: {
    name,
    host: needed(repeated("host", "where the key may go: host, host:port or *.domain")),
    auth: option("how", "bearer (default), basic, header:<name> or query:<name>"),
  },
  example: "vyre vault set bakery/supplier --host api.flourco.example",
  shape: "{credential}",
  async run({ name, host: hosts, auth }, session) {
    const given = await secret(visible(`the secret of ${name.module}/${name.id}`));
    const json = await session.request("vault.set", { ...name, hosts, auth, secret: given });
    const { module, id, hosts: bound } = json.credential;
    return {
      json,
      text: visible(`Stored ${module}/${id}. It goes only to ${bound.join(", ")}.`),
    };
  },
});

const list = command({
  name: "vault list",
  summary: "list the credentials, never their secrets",
  example: "vyre vault list",
  shape: "{credentials, missing, vault}",
  async run(_, session) {
    const json = await session.request("vault.list", {});
    const stored = table(
      session,
      json.credentials,
      {
        credential: ({ module, id }) => `${module}/${id}`,
        auth: ({ auth }) => auth,
        set: ({ updatedAt }) => moment(updatedAt),
        hosts: ({ hosts }) => hosts.join(", "),
      },
      "No key is stored.",
    );
    const notes = [
      ...json.missing.map(({ module, id }) => `Not set yet: vyre vault set ${module}/${id} --host <host>`),
      ...(json.vault.state === "locked" ? ["The vault is locked. Open it with: vyre vault unlock"] : []),
      ...(json.vault.problem ? [json.vault.problem.message] : []),
    ];
    return { json, text: [stored, notes.length > 0 && ["", notes.map(visible)]] };
  },
});

const remove = command({
  name: "vault remove",
  summary: "delete a credential",
  params: { name },
  example: "vyre vault remove bakery/supplier",
  shape: "{removed}",
  async run({ name }, session) {
    const json = await session.request("vault.remove", name);
    return { json, text: `Removed ${visible(json.removed)}.` };
  },
});

const lock = command({
  name: "vault lock",
  summary: "close the vault until it is unlocked",
  example: "vyre vault lock",
  shape: "{vault}",
  run: async (_, session) => ({ json: await session.request("vault.lock", {}), text: "The vault is locked." }),
});

const unlock = command({
  name: "vault unlock",
  summary: "open the vault",
  details: "A passphrase, if one is set, comes from a hidden prompt or from stdin.",
  example: "vyre vault unlock",
  shape: "{vault}",
  async run(_, session) {
    const { vault } = await session.request("vault.list", {});
    if (vault.state === "open") return { json: { vault }, text: "The vault is open already." };
    const passphrase = vault.source === "passphrase" ? await secret("the passphrase") : undefined;
    return { json: await session.request("vault.unlock", { passphrase }, "Unlocking"), text: "The vault is open." };
  },
});

const passphrase = command({
  name: "vault passphrase",
  summary: "set, change or remove the vault's passphrase",
  details: "With no terminal, stdin holds the current passphrase if there is one, then the new one, a line each.",
  params: { remove: toggle("go back to a key in the keychain or a file") },
  example: "vyre vault passphrase",
  shape: "{vault}",
  async run({ remove }, session) {
    const { vault } = await session.request("vault.list", {});
    if (remove && vault.source !== "passphrase") return { json: { vault }, text: "The vault has no passphrase." };
    const given = await secrets({
      current: vault.source === "passphrase" && { what: "the current passphrase" },
      passphrase: !remove && { what: "the new passphrase", twice: true },
    });
    const json = await session.request("vault.passphrase", given, "Sealing the vault's key");
    const text = "The passphrase is set. After each start of the daemon, open the vault with: vyre vault unlock";
    return { json, text: remove ? "The passphrase is removed." : text };
  },
});

const reset = command({
  name: "vault reset",
  summary: "delete every secret and start again, when the key or passphrase is lost",
  params: { yes },
  example: "vyre vault reset",
  shape: "{vault}",
  async run({ yes }, session) {
    const act = "delete every credential, the model's key and the connections' tokens";
    await consent(session, { question: `Really ${act}?`, act, yes });
    return {
      json: await session.request("vault.reset", {}),
      text: "The vault is empty. See what to store: vyre vault list",
    };
  },
});

export const commands = [set, list, remove, lock, unlock, passphrase, reset];
