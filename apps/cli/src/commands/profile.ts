import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { argument } from "../frame/params.js";
import { columns } from "../terminal/layout.js";
import { table } from "../terminal/table.js";

const list = command({
  name: "profile list",
  summary: "list the profiles that narrow an agent's tools",
  example: "vyre profile list",
  shape: "{profiles}",
  async run(_, session) {
    const json = await session.request("profile.list", {});
    const { home } = await session.daemon();
    const text = table(
      session,
      json.profiles,
      {
        profile: ({ name }) => name,
        allows: ({ allow, problem }) =>
          problem ? `nothing, since it is broken: ${problem}` : allow.join(", ") || "nothing",
      },
      visible(`There is no profile. Write "allow: [bakery.orders]" in ${home}/profiles/reader/profile.yml`),
    );
    return { json, text };
  },
});

const show = command({
  name: "profile show",
  summary: "show a profile's patterns, where they come from, and the tools that they allow",
  params: { name: argument("the profile's name") },
  example: "vyre profile show reader",
  shape: "{profile}",
  async run(input, session) {
    const json = await session.request("profile.show", input);
    const { file, allow, rows, tools = [], unmatched = [] } = json.profile;
    const facts = [
      ["file", file],
      ["patterns", allow.join(", ") || "none"],
      ...rows.map((row) => ["set by", `${row.setBy.config} (row ${row.id})`]),
      ["allows", tools.join(", ") || "no installed tool"],
      ...(unmatched.length > 0 ? [["match nothing", unmatched.join(", ")]] : []),
    ];
    return {
      json,
      text: columns(
        facts.map((row) => row.map(visible)),
        session.width,
        "",
      ),
    };
  },
});

export const commands = [list, show];
