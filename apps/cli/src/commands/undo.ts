import { command, group } from "../frame/command.js";
import { limit, ofModule, whole } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { answerOutput } from "../terminal/answer.js";
import { table } from "../terminal/table.js";
import { moment } from "../terminal/words.js";

const list = command("list", "list what can be undone", {
  example: "vyre undo list",
  shape: "{entries}",
})
  .addOption(ofModule)
  .addOption(limit)
  .action(async (input) => {
    const json = await request("undo.list", input);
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
    print({ json, text });
  });

const run = command("run", "run an entry's inverse, once", {
  example: "vyre undo run 1",
  shape: "{data} or {error}",
})
  .argument("<id>", "the entry's number in vyre undo list", whole())
  .action(async (id) => print(answerOutput(session, await request("undo.run", { id }, "Undoing"))));

/** `vyre undo`. */
export const undo = group("undo", "take back what a tool did", [list, run]);
