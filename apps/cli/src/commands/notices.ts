import { command } from "../frame/command.js";
import { limit, ofModule } from "../frame/params.js";
import { table } from "../terminal/table.js";
import { moment } from "../terminal/words.js";

export const commands = [
  command({
    name: "notices",
    summary: "list what modules and watchers have told you",
    params: { module: ofModule, limit },
    example: "vyre notices --module bakery",
    shape: "{notices}",
    async run(input, session) {
      const json = await session.request("notices", input);
      const text = table(
        session,
        json.notices,
        {
          when: (notice) => moment(notice.at),
          module: (notice) => notice.module,
          state: (notice) => notice.state,
          notice: ({ title, body, url }) => [body ? `${title}: ${body}` : title, url].filter(Boolean).join(" "),
        },
        "There are no notices.",
      );
      return { json, text };
    },
  }),
];
