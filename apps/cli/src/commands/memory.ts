import { Option } from "@commander-js/extra-typings";
import { visible } from "@vyre/contract";
import type { Output as Reply } from "@vyre/daemon/client";
import { command, group } from "../frame/command.js";
import { limit, ofModule, whole, yes } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { consent } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";
import { moment } from "../terminal/words.js";

const kind = new Option("--kind <kind>", "only this kind, such as note");
const project = new Option("--project <name>", "only this project's");

const listed = (json: Reply<"memory.list">, empty: string) => ({
  json,
  text: table(
    session,
    json.rows,
    {
      id: (row) => row.id,
      day: (row) => moment(row.at).slice(0, 10),
      from: (row) => row.from,
      kind: (row) => row.kind,
      text: (row) => row.text,
    },
    empty,
  ),
});

const list = command("list", "list what modules have remembered", {
  example: "vyre memory list --module bakery",
  shape: "{rows}",
})
  .addOption(ofModule)
  .addOption(kind)
  .addOption(project)
  .addOption(limit)
  .action(async (filter) => print(listed(await request("memory.list", filter), "Nothing is remembered yet.")));

const search = command("search", "find the rows that hold all of these words", {
  example: "vyre memory search juniper studio",
  shape: "{rows}",
})
  .argument("<words...>", "the words to look for")
  .addOption(ofModule)
  .addOption(kind)
  .addOption(project)
  .addOption(limit)
  .action(async (words, filter) => {
    const json = await request("memory.search", { ...filter, words: words.join(" ") });
    print(listed(json, "Nothing holds all of those words. Try fewer."));
  });

const forget = command("forget", "delete a row, or all of a module's", {
  example: "vyre memory forget 1",
  shape: "{forgotten}",
})
  .argument("<id>", "the row's number in vyre memory list, or a module's name")
  .addOption(yes)
  .action(async (given, { yes }) => {
    const id = /^[a-z]/.test(given) ? given : whole()(given);
    const what = typeof id === "string" ? `every row of ${visible(id)}` : `row ${id}`;
    if (typeof id === "string") await consent(session, { question: `Forget ${what}?`, act: `forget ${what}`, yes });
    print({ json: await request("memory.forget", { id }), text: `Forgot ${what}.` });
  });

/** `vyre memory`. */
export const memory = group("memory", "see and delete what modules have remembered", [list, search, forget]);
