import { toFailure, VyreError } from "@vyre/contract";
import { callCard } from "../cards/gate-card.js";
import { command } from "../frame/command.js";
import { argument, asJson, option, optional, toggle } from "../frame/params.js";
import type { Session } from "../frame/session.js";
import { didYouMean } from "../frame/suggest.js";
import { answerOutput, showTip } from "../terminal/answer.js";
import { consent } from "../terminal/prompts.js";

/** Shows an outward tool's card, and says whether the person has confirmed the call. */
async function confirm(session: Session, tool: string, input: unknown, yes: boolean): Promise<boolean> {
  if (!yes && !session.canAsk) return false;
  const { card } = await session.request("call.preview", { tool, input });
  if (card) await consent(session, { card: callCard(session, card), question: "Run it?", act: "run it", yes });
  return card !== null;
}

/** For `no_such_tool`, says what was probably meant. */
async function explain(session: Session, tool: string, error: unknown): Promise<never> {
  const { code, message } = toFailure(error);
  if (code !== "no_such_tool") throw error;
  const { tools } = await session.request("tools", {});
  const listed = tools.find(({ name }) => name === tool);
  if (listed?.reach === "hook") {
    throw new VyreError(code, `only its webhook calls ${tool}. Get the URL with: vyre hooks url ${tool}`);
  }
  const names = tools.map(({ name }) => name);
  const hint = listed ? "" : didYouMean(tool, names);
  throw hint ? new VyreError(code, message.replace(/\. List the tools.*/s, "") + hint) : error;
}

export const commands = [
  command({
    name: "call",
    summary: "call a tool, as yourself or as an agent would",
    details: "An outward tool shows its card and asks first. With no terminal and no --yes, it is held at the Gate.",
    params: {
      tool: argument("the tool's name, such as bakery.orders"),
      json: asJson(optional("its input: JSON, @file, or - for stdin")),
      as: option(["agent", "person"], "who is calling (default: person)"),
      agent: option("name", "call as the agent with this name"),
      project: option("name", "the project that the call belongs to"),
      yes: toggle("run your own outward call without asking. An agent's is still held", "y"),
    },
    example: `vyre call bakery.add '{"customer": "Juniper Studio", "items": 24}'`,
    shape: "{data}, {held} or {error}",
    async run({ tool, json: input = {}, agent, as = agent ? "agent" : "person", project, yes }, session) {
      if (agent && as !== "agent")
        throw new VyreError("usage", "--agent names an agent, so it cannot go with --as person");
      try {
        const confirmed = as === "person" && (await confirm(session, tool, input, yes));
        const answer = await session.request(
          "call",
          { tool, input, as, agent, project, confirmed },
          "Running the tool",
        );
        session.print(answerOutput(session, answer));
        if (as === "person" && !answer.held) await showTip(session, tool.replace(/\..*/s, ""));
        return undefined;
      } catch (error) {
        return explain(session, tool, error);
      }
    },
  }),
];
