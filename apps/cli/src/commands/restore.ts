import { resolve } from "node:path";
import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { argument, toggle, yes } from "../frame/params.js";
import { consent, secret } from "../terminal/prompts.js";

export const commands = [
  command({
    name: "restore",
    summary: "replace the home with a backup, and keep the old one aside",
    details: "Its waiting holds are rejected and its asks dropped, since they may have been used after it was taken.",
    params: {
      file: argument("a file that vyre backup wrote"),
      passphrase: toggle("read the backup's passphrase from a hidden prompt or stdin"),
      yes,
    },
    example: "vyre restore home.vyre --passphrase",
    shape: "{file, at, replaced, rejectedHolds}",
    async run({ file, passphrase: isSealed, yes }, session) {
      const act = `replace everything in ${visible((await session.daemon()).home)}`;
      await consent(session, { question: `Really ${act}?`, act, yes });
      const passphrase = isSealed ? await secret("the backup's passphrase") : undefined;
      const json = await session.request("restore", { file: resolve(file), passphrase }, "Restoring");
      return {
        json,
        text: [
          `Restored ${visible(file)}.`,
          visible(`What was there is now in ${json.replaced}`),
          json.rejectedHolds.length > 0 &&
            `These holds waited in the backup and may have run since, so they are rejected: ${json.rejectedHolds.join(", ")}`,
        ],
      };
    },
  }),
];
