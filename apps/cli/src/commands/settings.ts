import { visible } from "@vyre/contract";
import type { Output as Reply } from "@vyre/daemon/client";
import { command } from "../frame/command.js";
import { argument, option, optional } from "../frame/params.js";
import { table } from "../terminal/table.js";
import { inline } from "../terminal/words.js";

const key = argument("the setting, such as bakery.target");
const project = option("name", "for this project");
const level = option(["account", "project", "device", "session"], "the level, where the setting has several");

const APPLIES = {
  live: "",
  session: " It applies from the next session.",
  restart: " It applies at the module's next start.",
};

const changed = (json: Reply<"settings.set">) => ({
  json,
  text: `${visible(json.key)} is now ${inline(json.value)}.${APPLIES[json.setting.apply ?? "live"]}`,
});

const list = command({
  name: "settings list",
  summary: "list Vyre's own settings and each module's",
  params: { module: optional("only this module's"), project },
  example: "vyre settings list bakery",
  shape: "{settings}",
  async run(input, session) {
    const json = await session.request("settings.list", input);
    const text = table(
      session,
      json.settings,
      {
        key: (row) => row.key,
        value: (row) => JSON.stringify(row.value),
        from: (row) => row.level,
        about: (row) => row.label,
      },
      "It has no settings.",
    );
    return { json, text };
  },
});

const get = command({
  name: "settings get",
  summary: "print a setting's value",
  params: { key, project },
  example: "vyre settings get bakery.target",
  shape: "{key, value, setting}",
  async run(input, session) {
    const json = await session.request("settings.get", input);
    return { json, text: typeof json.value === "string" ? visible(json.value) : inline(json.value) };
  },
});

const set = command({
  name: "settings set",
  summary: "change a setting",
  params: { key, value: argument("the value, read by the setting's type"), project, level },
  example: "vyre settings set bakery.target 60",
  shape: "{key, value, setting}",
  run: async ({ value, ...rest }, session) => changed(await session.request("settings.set", { ...rest, text: value })),
});

const reset = command({
  name: "settings reset",
  summary: "take a setting's value away at one level",
  params: { key, project, level },
  example: "vyre settings reset bakery.target",
  shape: "{key, value, setting}",
  run: async (input, session) => changed(await session.request("settings.reset", input)),
});

export const commands = [list, get, set, reset];
