import { type Caller, type Json, type ToolInfo, VyreError } from "@vyre/contract";
import { compileSchema } from "@vyre/schema";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { ANY, FLAG, NAME, shape } from "./fields.js";
import type { Cards } from "./hold-card.js";
import { toolNamed } from "./lookup.js";
import { operation, type Visit } from "./operation.js";

const AS = { as: Type.Enum(["person", "agent"]), agent: NAME };

function callerFor({ as, agent = "cli" }: { as?: string; agent?: string }, { entrance }: Visit): Caller {
  if (as !== "agent") return { who: "person", name: entrance };
  return { who: "agent", name: checkAgent(agent) };
}

/** The MCP entrance spells every agent's name like this, so no other spelling could ever match. */
export function checkAgent(name: string): string {
  if (name.length <= 40 && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(name)) return name;
  throw new VyreError("bad_input", "an agent's name is lowercase letters, digits and dashes, such as kit");
}

/** Whether the person's call would really run a tool that an agent could not. An unconfirmed outward one is held. */
export const runsGuarded = (tool: ToolInfo | undefined, confirmed = false): boolean =>
  tool?.outward ? confirmed : tool?.reach === "asked";

/** Listing and calling tools. */
export const callOperations = ({ host }: Pick<Core, "host">, cards: Cards) => ({
  tools: operation({
    input: shape({}, AS),
    presence: "reads",
    run: (as, visit) => ({ tools: host.tools(as.as && callerFor(as, visit)).filter(({ serves }) => !serves) }),
  }),
  /** What to show before a call. `card` is `null` unless the tool is outward. Bad input is refused here already. */
  "call.preview": operation({
    input: shape({ tool: NAME }, { input: ANY }),
    presence: "reads",
    run({ tool: name, input = {} }, { entrance }) {
      const tool = toolNamed(host, name);
      const problems = compileSchema(tool.input)(input);
      if (problems.length > 0) throw new VyreError("bad_input", problems.join("; "));
      return { tool, card: cards.previewOf(tool, input as Json, entrance) };
    },
  }),
  /** Answers `{ data }`, `{ held }` or `{ error }`. The person's outward call is held unless it is `confirmed`. */
  call: operation({
    input: shape({ tool: NAME }, { input: ANY, confirmed: FLAG, project: NAME, thread: NAME, ...AS }),
    presence: ({ tool, as, confirmed }) => as !== "agent" && runsGuarded(host.tool(tool), confirmed),
    run({ tool, input, confirmed, project, thread, ...as }, visit) {
      const caller = { ...callerFor(as, visit), project, thread };
      const isHeld = caller.who === "person" && !confirmed && host.tool(tool)?.outward !== undefined;
      return host.call(tool, input, { ...caller, slot: isHeld });
    },
  }),
});
