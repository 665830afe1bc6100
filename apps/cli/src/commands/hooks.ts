import { visible } from "@vyre/contract";
import { command, group } from "../frame/command.js";
import { print, request } from "../frame/session.js";

const url = command("url", "open a webhook and print its URL, which holds its token unless it is signed", {
  example: "vyre hooks url bakery.delivered",
  shape: "{tool, url, token}",
})
  .argument("<tool>", "a tool with reach hook")
  .option("--rotate", "make a new token, and end the old one")
  .action(async (tool, { rotate }) => {
    const json = await request("hooks.url", { tool, rotate });
    print({ json, text: visible(json.url) });
  });

const list = command("list", "list the webhooks that have a token", {
  example: "vyre hooks list",
  shape: "{hooks}",
}).action(async () => {
  const json = await request("hooks.list", {});
  print({ json, text: json.hooks.length > 0 ? json.hooks.map(visible) : "No webhook has a token." });
});

const revoke = command("revoke", "end a webhook's token", {
  example: "vyre hooks revoke bakery.delivered",
  shape: "{revoked}",
})
  .argument("<tool>", "a tool with reach hook")
  .action(async (tool) => {
    const json = await request("hooks.revoke", { tool });
    print({ json, text: `The URL of ${visible(json.revoked)} no longer works.` });
  });

/** `vyre hooks`. */
export const hooks = group("hooks", "give out and end the URLs of webhooks", [url, list, revoke]);
