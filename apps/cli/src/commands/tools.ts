import { command } from "../frame/command.js";
import { option } from "../frame/params.js";
import { table } from "../terminal/table.js";

export const commands = [
  command({
    name: "tools",
    summary: "list the installed tools",
    params: { as: option(["agent", "person"], "only those that this caller can reach") },
    example: "vyre tools --as agent",
    shape: "{tools}",
    async run(input, session) {
      const json = await session.request("tools", input);
      const text = table(
        session,
        json.tools,
        {
          tool: (tool) => tool.name,
          reach: (tool) => tool.reach,
          outward: (tool) => tool.outward,
          cost: (tool) => tool.cost,
          summary: (tool) => tool.summary ?? tool.description,
        },
        "There are no tools yet. Add a module with: vyre module add <folder>",
      );
      return { json, text };
    },
  }),
];
