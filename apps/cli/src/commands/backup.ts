import { resolve } from "node:path";
import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { yes } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { consent, secret } from "../terminal/prompts.js";

/** `vyre backup`. */
export const backup = command("backup", "write the whole home to one file", {
  details: "Without --passphrase the file holds the vault's key in the clear, so keep it as you would the keys.",
  example: "vyre backup home.vyre --passphrase",
  shape: "{file}",
})
  .argument("<file>", "the file to write. It must not exist")
  .option("--passphrase", "seal the vault's key with a passphrase, from a hidden prompt or stdin")
  .action(async (file, { passphrase: isSealed }) => {
    const passphrase = isSealed ? await secret("the backup's passphrase", { twice: true }) : undefined;
    const json = await request("backup", { file: resolve(file), passphrase }, "Backing up");
    print({
      json,
      text: [`Wrote ${visible(json.file)}`, !isSealed && "It can open your vault, so keep it private."],
    });
  });

/** `vyre restore`. */
export const restore = command("restore", "replace the home with a backup, and keep the old one aside", {
  details: "Its waiting holds are rejected and its asks dropped, since they may have been used after it was taken.",
  example: "vyre restore home.vyre --passphrase",
  shape: "{file, at, replaced, rejectedHolds}",
})
  .argument("<file>", "a file that vyre backup wrote")
  .option("--passphrase", "read the backup's passphrase from a hidden prompt or stdin")
  .addOption(yes)
  .action(async (file, { passphrase: isSealed, yes }) => {
    const act = `replace everything in ${visible((await session.daemon()).home)}`;
    await consent(session, { question: `Really ${act}?`, act, yes });
    const passphrase = isSealed ? await secret("the backup's passphrase") : undefined;
    const json = await request("restore", { file: resolve(file), passphrase }, "Restoring");
    print({
      json,
      text: [
        `Restored ${visible(file)}.`,
        visible(`What was there is now in ${json.replaced}`),
        json.rejectedHolds.length > 0 &&
          `These holds waited in the backup and may have run since, so they are rejected: ${json.rejectedHolds.join(", ")}`,
      ],
    });
  });
