import { resolve } from "node:path";
import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { argument, toggle } from "../frame/params.js";
import { secret } from "../terminal/prompts.js";

export const commands = [
  command({
    name: "backup",
    summary: "write the whole home to one file",
    details: "Without --passphrase the file holds the vault's key in the clear, so keep it as you would the keys.",
    params: {
      file: argument("the file to write. It must not exist"),
      passphrase: toggle("seal the vault's key with a passphrase, from a hidden prompt or stdin"),
    },
    example: "vyre backup home.vyre --passphrase",
    shape: "{file}",
    async run({ file, passphrase: isSealed }, session) {
      const passphrase = isSealed ? await secret("the backup's passphrase", { twice: true }) : undefined;
      const json = await session.request("backup", { file: resolve(file), passphrase }, "Backing up");
      return {
        json,
        text: [`Wrote ${visible(json.file)}`, !isSealed && "It can open your vault, so keep it private."],
      };
    },
  }),
];
