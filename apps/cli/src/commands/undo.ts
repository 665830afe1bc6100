import { command } from "../frame/command.js";
import { limit, numericId, ofModule } from "../frame/params.js";
import { answerOutput } from "../terminal/answer.js";
import { table } from "../terminal/table.js";
import { moment } from "../terminal/words.js";

const list = command({
  name: "undo list",
  summary: "list what can be undone",
  params: { module: ofModule, limit },
  example: "vyre undo list",
  shape: "{entries}",
  async run(input, session) {
    const json = await session.request("undo.list", input);
    const text = table(
      session,
      json.entries,
      {
        id: (entry) => entry.id,
        when: (entry) => moment(entry.at),
        state: (entry) => entry.state,
        did: (entry) => entry.tool,
        "undone by": ({ inverse }) => `${inverse.tool} ${JSON.stringify(inverse.input ?? {})}`,
      },
      "There is nothing to undo.",
    );
    return { json, text };
  },
});

const run = command({
  name: "undo run",
  summary: "run an entry's inverse, once",
  params: { id: numericId("the entry's number in vyre undo list") },
  example: "vyre undo run 1",
  shape: "{data} or {error}",
  run: async (input, session) => answerOutput(session, await session.request("undo.run", input, "Undoing")),
});

export const commands = [list, run];
