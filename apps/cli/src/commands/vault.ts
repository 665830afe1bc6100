import { visible } from "@vyre/contract";
import { command, group } from "../frame/command.js";
import { inModule, repeated, whole, yes } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { consent, secret, secrets } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";
import { moment } from "../terminal/words.js";

const HOST = "where it may go: host, host:port or *.domain. Repeatable (default: as before, or as the module suggests)";

const set = command("set", "store a module's key, and bind it to its hosts", {
  details: "The secret comes from a hidden prompt or from stdin, never from an argument.",
  example: "vyre vault set bakery/supplier --host api.flourco.example",
  shape: "{credential}",
})
  .argument("<module/id>", "the credential", inModule)
  .option("--host <host>", HOST, repeated)
  .option("--auth <how>", "bearer, basic, path, header:<name> or query:<name> (default: as the module says, or bearer)")
  .action(async (name, { host: hosts, auth }) =>
    print(await (await import("./keys.js")).storeKey(name, { hosts, auth })),
  );

const login = command("login", "sign a module in to a vendor with OAuth", {
  details: "Register an app with the vendor first, with the redirect http://127.0.0.1:47713/callback.",
  example: "vyre vault login calendar/google --client-id alex-app --client-secret",
  shape: "{credential}",
})
  .argument("<module/id>", "the credential", inModule)
  .requiredOption("--client-id <id>", "your app's id")
  .option("--client-secret", "your app has a secret: take it from a hidden prompt or from stdin")
  .option("--host <host>", "where the tokens may go. Repeatable (default: as the module suggests)", repeated)
  .option("--port <port>", "another port for the redirect", whole(1, 65_535))
  .option("--no-open", "print the sign-in page's address, and open no browser")
  .addOption(yes)
  .action(async (name, flags) => print(await (await import("./keys.js")).signIn(name, flags)));

const list = command("list", "list the credentials, never their secrets", {
  example: "vyre vault list",
  shape: "{credentials, declared, missing, vault}",
}).action(async () => {
  const json = await request("vault.list", {});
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
    ...json.missing.map(({ command }) => `Not set yet: ${command}`),
    ...(json.vault.state === "locked" ? ["The vault is locked. Open it with: vyre vault unlock"] : []),
    ...(json.vault.problem ? [json.vault.problem.message] : []),
  ];
  print({ json, text: [stored, notes.length > 0 && ["", notes.map(visible)]] });
});

const remove = command("remove", "delete a credential", {
  example: "vyre vault remove bakery/supplier",
  shape: "{removed}",
})
  .argument("<module/id>", "the credential", inModule)
  .action(async (name) => {
    const json = await request("vault.remove", name);
    print({ json, text: `Removed ${visible(json.removed)}.` });
  });

const lock = command("lock", "close the vault until it is unlocked", {
  example: "vyre vault lock",
  shape: "{vault}",
}).action(async () => print({ json: await request("vault.lock", {}), text: "The vault is locked." }));

const unlock = command("unlock", "open the vault", {
  details: "A passphrase, if one is set, comes from a hidden prompt or from stdin.",
  example: "vyre vault unlock",
  shape: "{vault}",
}).action(async () => {
  const { vault } = await request("vault.list", {});
  if (vault.state === "open") return print({ json: { vault }, text: "The vault is open already." });
  const passphrase = vault.source === "passphrase" ? await secret("the passphrase") : undefined;
  print({ json: await request("vault.unlock", { passphrase }, "Unlocking"), text: "The vault is open." });
});

const passphrase = command("passphrase", "set, change or remove the vault's passphrase", {
  details: "With no terminal, stdin holds the current passphrase if there is one, then the new one, a line each.",
  example: "vyre vault passphrase",
  shape: "{vault}",
})
  .option("--remove", "go back to a key in the keychain or a file")
  .action(async ({ remove }) => {
    const { vault } = await request("vault.list", {});
    if (remove && vault.source !== "passphrase")
      return print({ json: { vault }, text: "The vault has no passphrase." });
    const given = await secrets({
      current: vault.source === "passphrase" && { what: "the current passphrase" },
      passphrase: !remove && { what: "the new passphrase", twice: true },
    });
    const json = await request("vault.passphrase", given, "Sealing the vault's key");
    const text = "The passphrase is set. After each start of the daemon, open the vault with: vyre vault unlock";
    print({ json, text: remove ? "The passphrase is removed." : text });
  });

const reset = command("reset", "delete every stored key and start again, when the key or passphrase is lost", {
  example: "vyre vault reset",
  shape: "{vault}",
})
  .addOption(yes)
  .action(async ({ yes }) => {
    const act = "delete every credential, the model's key and the connections' tokens";
    await consent(session, { question: `Really ${act}?`, act, yes });
    print({
      json: await request("vault.reset", {}),
      text: "The vault is empty. See what to store: vyre vault list",
    });
  });

/** `vyre vault`. */
export const vault = group("vault", "keep modules' keys, which their code never sees", [
  set,
  login,
  list,
  remove,
  lock,
  unlock,
  passphrase,
  reset,
]);
