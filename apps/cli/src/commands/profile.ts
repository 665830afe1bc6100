import { visible } from "@vyre/contract";
import { command, group } from "../frame/command.js";
import { print, request, session } from "../frame/session.js";
import { columns } from "../terminal/layout.js";
import { table } from "../terminal/table.js";

const list = command("list", "list the profiles that narrow an agent's tools", {
  example: "vyre profile list",
  shape: "{profiles}",
}).action(async () => {
  const json = await request("profile.list", {});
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
  print({ json, text });
});

const show = command("show", "show a profile's patterns, where they come from, and the tools that they allow", {
  example: "vyre profile show reader",
  shape: "{profile}",
})
  .argument("<name>", "the profile's name")
  .action(async (name) => {
    const json = await request("profile.show", { name });
    const { file, allow, rows, tools = [], unmatched = [] } = json.profile;
    const facts = [
      ["file", file],
      ["patterns", allow.join(", ") || "none"],
      ...rows.map((row) => ["set by", `${row.setBy.config} (row ${row.id})`]),
      ["allows", tools.join(", ") || "no installed tool"],
      ...(unmatched.length > 0 ? [["match nothing", unmatched.join(", ")]] : []),
    ];
    print({
      json,
      text: columns(
        facts.map((row) => row.map(visible)),
        session.width,
        "",
      ),
    });
  });

/** `vyre profile`. */
export const profile = group("profile", "see the profiles that narrow an agent's tools", [list, show]);
