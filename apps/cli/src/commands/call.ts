import { toFailure, VyreError } from "@vyre/contract";
import { callCard } from "../cards/gate-card.js";
import { command } from "../frame/command.js";
import { usageError } from "../frame/failure.js";
import { readJson } from "../frame/json-argument.js";
import { oneOf } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { didYouMean } from "../frame/suggest.js";
import { answerOutput, showTip } from "../terminal/answer.js";
import { consent } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";

/** Shows an outward tool's card, and says whether the person has confirmed the call. */
async function confirm(tool: string, input: unknown, yes?: boolean): Promise<boolean> {
  if (!yes && !session.canAsk) return false;
  const { card } = await request("call.preview", { tool, input });
  if (card) await consent(session, { card: callCard(session, card), question: "Run it?", act: "run it", yes });
  return card !== null;
}

/** For `no_such_tool`, says what was probably meant. */
async function explain(tool: string, error: unknown): Promise<never> {
  const { code, message } = toFailure(error);
  if (code !== "no_such_tool") throw error;
  const { tools } = await request("tools", {});
  const listed = tools.find(({ name }) => name === tool);
  if (listed?.reach === "hook") {
    throw new VyreError(code, `only its webhook calls ${tool}. Get the URL with: vyre hooks url ${tool}`);
  }
  const names = tools.map(({ name }) => name);
  const hint = listed ? "" : didYouMean(tool, names);
  throw hint ? new VyreError(code, message.replace(/\. List the tools.*/s, "") + hint) : error;
}

/** `vyre tools`. */
export const tools = command("tools", "list the installed tools", {
  example: "vyre tools --as agent",
  shape: "{tools}",
})
  .addOption(oneOf("--as <who>", "only those that this caller can reach", ["agent", "person"]))
  .action(async (input) => {
    const json = await request("tools", input);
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
    print({ json, text });
  });

/** `vyre call`. */
export const call = command("call", "call a tool, as yourself or as an agent would", {
  details: "An outward tool shows its card and asks first. With no terminal and no --yes, it is held at the Gate.",
  example: `vyre call bakery.add '{"customer": "Juniper Studio", "items": 24}'`,
  shape: "{data}, {held} or {error}",
})
  .argument("<tool>", "the tool's name, such as bakery.orders")
  .argument("[json]", "its input: JSON, @file, or - for stdin")
  .addOption(oneOf("--as <who>", "who is calling. Without it, the person", ["agent", "person"]))
  .option("--agent <name>", "call as the agent with this name")
  .option("--project <name>", "the project that the call belongs to")
  .option("-y, --yes", "run your own outward call without asking. An agent's is still held")
  .action(async (tool, typed, { agent, as = agent ? "agent" : "person", project, yes }) => {
    if (agent && as !== "agent") throw usageError("--agent names an agent, so it cannot go with --as person");
    const input = typed === undefined ? {} : await readJson(typed, "<json>");
    try {
      const confirmed = as === "person" && (await confirm(tool, input, yes));
      const answer = await request("call", { tool, input, as, agent, project, confirmed }, "Running the tool");
      print(answerOutput(session, answer));
      if (as === "person" && !answer.held) await showTip(session, tool.replace(/\..*/s, ""));
    } catch (error) {
      await explain(tool, error);
    }
  });
