import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { argument, toggle } from "../frame/params.js";

const tool = argument("a tool with reach hook");

const url = command({
  name: "hooks url",
  summary: "print a webhook's URL, which holds its token",
  params: { tool, rotate: toggle("make a new token, and end the old one") },
  example: "vyre hooks url bakery.delivered",
  shape: "{tool, url, token}",
  async run(input, session) {
    const json = await session.request("hooks.url", input);
    return { json, text: visible(json.url) };
  },
});

const list = command({
  name: "hooks list",
  summary: "list the webhooks that have a token",
  example: "vyre hooks list",
  shape: "{hooks}",
  async run(_, session) {
    const json = await session.request("hooks.list", {});
    return { json, text: json.hooks.length > 0 ? json.hooks.map(visible) : "No webhook has a token." };
  },
});

const revoke = command({
  name: "hooks revoke",
  summary: "end a webhook's token",
  params: { tool },
  example: "vyre hooks revoke bakery.delivered",
  shape: "{revoked}",
  async run(input, session) {
    const json = await session.request("hooks.revoke", input);
    return { json, text: `The URL of ${visible(json.revoked)} no longer works.` };
  },
});

export const commands = [url, list, revoke];
