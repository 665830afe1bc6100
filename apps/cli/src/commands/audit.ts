import { command } from "../frame/command.js";
import { limit, ofModule, option, whole } from "../frame/params.js";
import { table } from "../terminal/table.js";
import { moment } from "../terminal/words.js";

export const commands = [
  command({
    name: "audit",
    summary: "list calls and decisions, newest first",
    params: {
      module: ofModule,
      tool: option("name", "only this tool's"),
      caller: option("caller", "only this caller's, such as mcp:agent:kit"),
      action: option("word", "only this action, such as call or approved"),
      hold: option("id", "only this hold's"),
      before: whole("id", "only entries older than this one"),
      limit,
    },
    example: "vyre audit --tool bakery.flour",
    shape: "{entries}",
    async run(input, session) {
      const json = await session.request("audit", input);
      const text = table(
        session,
        json.entries,
        {
          id: (entry) => entry.id,
          when: (entry) => moment(entry.at),
          caller: (entry) => entry.caller,
          action: (entry) => entry.action,
          about: (entry) => entry.tool ?? entry.module,
          outcome: ({ code, outcome, hold }) => [code ?? outcome, hold].filter(Boolean).join(" "),
        },
        Object.values(input).some(Boolean) ? "Nothing matches. See it all with: vyre audit" : "Nothing is recorded.",
      );
      return { json, text };
    },
  }),
];
