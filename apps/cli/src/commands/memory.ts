import type { Output as Reply } from "@vyre/daemon/client";
import { command, type Output } from "../frame/command.js";
import { limit, needed, numericId, ofModule, option, rest } from "../frame/params.js";
import type { Session } from "../frame/session.js";
import { table } from "../terminal/table.js";
import { moment } from "../terminal/words.js";

const filter = {
  module: ofModule,
  kind: option("kind", "only this kind, such as note"),
  project: option("name", "only this project's"),
  limit,
};

const listed = (session: Session, json: Reply<"memory.list">, empty: string): Output => ({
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

const list = command({
  name: "memory list",
  summary: "list what modules have remembered",
  params: filter,
  example: "vyre memory list --module bakery",
  shape: "{rows}",
  run: async (input, session) =>
    listed(session, await session.request("memory.list", input), "Nothing is remembered yet."),
});

const search = command({
  name: "memory search",
  summary: "find the rows that hold all of these words",
  params: { words: needed(rest("the words to look for")), ...filter },
  example: "vyre memory search juniper studio",
  shape: "{rows}",
  async run({ words, ...input }, session) {
    const json = await session.request("memory.search", { ...input, words: words.join(" ") });
    return listed(session, json, "Nothing holds all of those words. Try fewer.");
  },
});

const forget = command({
  name: "memory forget",
  summary: "delete a row",
  params: { id: numericId("the row's number in vyre memory list") },
  example: "vyre memory forget 1",
  shape: "{forgotten}",
  run: async (input, session) => ({
    json: await session.request("memory.forget", input),
    text: `Forgot row ${input.id}.`,
  }),
});

export const commands = [list, search, forget];
