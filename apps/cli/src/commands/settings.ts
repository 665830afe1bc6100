import { Argument, Option } from "@commander-js/extra-typings";
import { visible } from "@vyre/contract";
import type { Output as Reply } from "@vyre/daemon/client";
import { command, group } from "../frame/command.js";
import { oneOf } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { table } from "../terminal/table.js";
import { inline } from "../terminal/words.js";

const key = new Argument("<key>", "the setting, such as bakery.target");
const project = new Option("--project <name>", "for this project");
const level = oneOf("--level <level>", "the level, where the setting has several", [
  "account",
  "project",
  "device",
  "session",
]);

const APPLIES = {
  live: "",
  session: " It applies from the next session.",
  restart: " It applies at the module's next start.",
};

const changed = (json: Reply<"settings.set">) => ({
  json,
  text: `${visible(json.key)} is now ${inline(json.value)}.${APPLIES[json.setting.apply ?? "live"]}`,
});

const list = command("list", "list Vyre's own settings and each module's", {
  example: "vyre settings list bakery",
  shape: "{settings}",
})
  .argument("[module]", "only this module's")
  .addOption(project)
  .action(async (module, where) => {
    const json = await request("settings.list", { module, ...where });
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
    print({ json, text });
  });

const get = command("get", "print a setting's value", {
  example: "vyre settings get bakery.target",
  shape: "{key, value, setting}",
})
  .addArgument(key)
  .addOption(project)
  .action(async (key, where) => {
    const json = await request("settings.get", { key, ...where });
    print({ json, text: typeof json.value === "string" ? visible(json.value) : inline(json.value) });
  });

const set = command("set", "change a setting", {
  example: "vyre settings set bakery.target 60",
  shape: "{key, value, setting}",
})
  .addArgument(key)
  .argument("<value>", "the value, read by the setting's type")
  .addOption(project)
  .addOption(level)
  .action(async (key, text, where) => print(changed(await request("settings.set", { key, text, ...where }))));

const reset = command("reset", "take a setting's value away at one level", {
  example: "vyre settings reset bakery.target",
  shape: "{key, value, setting}",
})
  .addArgument(key)
  .addOption(project)
  .addOption(level)
  .action(async (key, where) => print(changed(await request("settings.reset", { key, ...where }))));

/** `vyre settings`. */
export const settings = group("settings", "see and change Vyre's settings and each module's", [list, get, set, reset]);
