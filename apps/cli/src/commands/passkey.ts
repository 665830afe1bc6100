import { visible } from "@vyre/contract";
import { command, group } from "../frame/command.js";
import { print, request, session } from "../frame/session.js";
import { secret } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";
import { counted, moment } from "../terminal/words.js";
import { noOpen, showDeck } from "./deck.js";

const add = command("add", "enrol a passkey, so that only you can approve, install or allow", {
  details: "A browser makes the passkey, so this opens the Deck. From then on such a command exits 3 with a link.",
  example: "vyre passkey add --no-open",
  shape: "{url}",
})
  .addOption(noOpen)
  .action(async ({ open }) => showDeck(["settings"], open));

const list = command("list", "list the passkeys", {
  example: "vyre passkey list",
  shape: "{passkeys}",
}).action(async () => {
  const json = await request("passkey.list", {});
  const text = table(
    session,
    json.passkeys,
    {
      id: (row) => row.id,
      name: (row) => row.name,
      added: (row) => moment(row.at),
      "last used": (row) => row.usedAt && moment(row.usedAt),
    },
    "There is no passkey, so an agent with a shell can run vyre as you. Enrol one with: vyre passkey add",
  );
  print({ json, text });
});

const remove = command("remove", "remove a passkey, which itself needs one", {
  example: "vyre passkey remove passkey-1",
  shape: "{removed}",
})
  .argument("<id>", "its id in vyre passkey list")
  .action(async (id) => {
    const json = await request("passkey.remove", { id });
    print({ json, text: `Removed ${visible(json.removed.name)}.` });
  });

const recover = command("recover", "remove every passkey with the recovery code", {
  details: "The code comes from a hidden prompt or stdin. It works once, and the next passkey comes with a new one.",
  example: "vyre passkey recover",
  shape: "{removed}",
}).action(async () => {
  const json = await request("passkey.recover", { code: await secret("the recovery code") });
  print({ json, text: `Removed ${counted(json.removed, "passkey")}. Enrol a new one with: vyre passkey add` });
});

/** `vyre passkey`. */
export const passkey = group("passkey", "prove that it is you who approves", [add, list, remove, recover]);
