import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { argument } from "../frame/params.js";
import { secret } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";
import { counted, moment } from "../terminal/words.js";
import { noOpen, showDeck } from "./deck.js";

const add = command({
  name: "passkey add",
  summary: "enrol a passkey, so that only you can approve, install or allow",
  details: "A browser makes the passkey, so this opens the Deck. From then on such a command exits 3 with a link.",
  params: { noOpen },
  example: "vyre passkey add --no-open",
  shape: "{url}",
  run: ({ noOpen }, session) => showDeck(session, ["settings"], !noOpen),
});

const list = command({
  name: "passkey list",
  summary: "list the passkeys",
  example: "vyre passkey list",
  shape: "{passkeys}",
  async run(_, session) {
    const json = await session.request("passkey.list", {});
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
    return { json, text };
  },
});

const remove = command({
  name: "passkey remove",
  summary: "remove a passkey, which itself needs one",
  params: { id: argument("its id in vyre passkey list") },
  example: "vyre passkey remove passkey-1",
  shape: "{removed}",
  async run(input, session) {
    const json = await session.request("passkey.remove", input);
    return { json, text: `Removed ${visible(json.removed.name)}.` };
  },
});

const recover = command({
  name: "passkey recover",
  summary: "remove every passkey with the recovery code",
  details: "The code comes from a hidden prompt or stdin. It works once, and the next passkey comes with a new one.",
  example: "vyre passkey recover",
  shape: "{removed}",
  async run(_, session) {
    const json = await session.request("passkey.recover", { code: await secret("the recovery code") });
    return { json, text: `Removed ${counted(json.removed, "passkey")}. Enrol a new one with: vyre passkey add` };
  },
});

export const commands = [add, list, remove, recover];
