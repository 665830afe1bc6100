import { resolve } from "node:path";
import { toFailure, VyreError, visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { yes } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { consent, secret } from "../terminal/prompts.js";
import { askInWords } from "./asks.js";

/** `vyre backup`. */
export const backup = command("backup", "write the whole home to one file", {
  details:
    "On a terminal it asks for a passphrase, which seals the vault's key in the file. With none the key is left out: the backup still restores on this machine, and elsewhere it names the keys to set again.",
  example: "vyre backup home.vyre --passphrase",
  shape: "{file, key}",
})
  .argument("<file>", "the file to write. It must not exist")
  .option("--passphrase", "seal the vault's key with a passphrase, from a hidden prompt or stdin")
  .action(async (file, { passphrase: isSealed }) => {
    const what = isSealed
      ? "the backup's passphrase"
      : "a passphrase for the backup, or nothing to leave the vault's key out";
    const passphrase =
      ((isSealed || session.canAsk) && (await secret(what, { twice: true, optional: !isSealed }))) || undefined;
    const json = await request("backup", { file: resolve(file), passphrase }, "Backing up");
    print({
      json,
      text: [
        `Wrote ${visible(json.file)}`,
        json.key === "left-out" && "The vault's key is not in it, so on another machine you would set your keys again.",
      ],
    });
  });

function commandFor(id: string): string {
  if (id.startsWith("setting:")) return `vyre settings set ${id.split(":")[1]}`;
  if (id === "model") return "vyre model set --key";
  if (id.includes("/")) return `vyre vault set ${id}`;
  return id.startsWith("connection:") ? `vyre connections add ${id.slice("connection:".length)}` : id;
}

/** `vyre restore`. */
export const restore = command("restore", "replace the home with a backup, and keep the old one aside", {
  details: "Its waiting holds are rejected and its asks dropped, since they may have been used after it was taken.",
  example: "vyre restore home.vyre --passphrase",
  shape: "{file, at, replaced, rejectedHolds, revokedAsks, revokedTokens, missingKeys}",
})
  .argument("<file>", "a file that vyre backup wrote")
  .option("--passphrase", "read the backup's passphrase from a hidden prompt or stdin")
  .addOption(yes)
  .action(async (file, { passphrase: isSealed, yes }) => {
    const act = `replace everything in ${visible((await session.daemon()).home)}`;
    await consent(session, { question: `Really ${act}?`, act, yes });
    const send = async (withPassphrase = false) =>
      request(
        "restore",
        { file: resolve(file), passphrase: withPassphrase ? await secret("the backup's passphrase") : undefined },
        "Restoring",
      );
    const json = await send(isSealed).catch((error: unknown) => {
      const { code, message } = toFailure(error);
      if (code !== "locked" || isSealed) throw error;
      if (session.canAsk) return send(true);
      throw new VyreError(code, `${message}: pass --passphrase, and pipe it to standard input`);
    });
    print({
      json,
      text: [
        `Restored ${visible(file)}.`,
        visible(`What was there is now in ${json.replaced}`),
        json.rejectedHolds.length > 0 &&
          `These holds waited in the backup and may have run since, so they are rejected: ${json.rejectedHolds.join(", ")}`,
        json.revokedAsks.length > 0 && [
          "These asks and rules may have been used or revoked since, so they are dropped. To have one back: vyre asks add",
          json.revokedAsks.map((ask) => `  ${askInWords(ask)}`),
        ],
        json.revokedTokens.length > 0 &&
          visible(`These tokens were revoked since, and stay so: ${json.revokedTokens.join(", ")}`),
        json.missingKeys.length > 0 && [
          "The vault's key is neither in the backup nor on this machine. Set these again:",
          json.missingKeys.map((id) => `  ${visible(commandFor(id))}`),
        ],
      ],
    });
  });
