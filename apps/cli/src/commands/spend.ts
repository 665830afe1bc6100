import { command } from "../frame/command.js";
import { ofModule, whole } from "../frame/params.js";
import { table } from "../terminal/table.js";
import { dollars } from "../terminal/words.js";

export const commands = [
  command({
    name: "spend",
    summary: "show what modules have spent, against their daily caps",
    details: "Days are UTC.",
    params: { module: ofModule, days: whole("n", "look back this many days", 1, 1000) },
    example: "vyre spend --days 7",
    shape: "{today, days}",
    async run(input, session) {
      const json = await session.request("spend", input);
      const today = table(
        session,
        json.today,
        { module: (row) => row.module, today: (row) => dollars(row.spentUsd), cap: (row) => dollars(row.capUsd) },
        "No module may spend.",
      );
      const days = table(
        session,
        json.days,
        {
          day: (row) => row.day,
          module: (row) => row.module,
          spent: (row) => dollars(row.usd),
          on: (row) => row.purposes.map(({ purpose }) => purpose).join(", "),
        },
        "Nothing has been spent.",
      );
      return { json, text: [today, "", days] };
    },
  }),
];
