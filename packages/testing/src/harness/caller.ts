import { type Caller, VyreError } from "@vyre/contract";
import type { CallOptions } from "./handle.js";

/** The caller that a real entrance would have built. */
export function callerOf({
  who = "person",
  agent = "kit",
  module = "juno",
  project,
  thread,
}: CallOptions = {}): Caller {
  const scope = { project, thread };
  switch (who) {
    case "person":
      return { who, name: "deck", ...scope };
    case "slot":
      return { who: "person", name: "deck", slot: true, ...scope };
    case "agent":
      return { who, name: agent, ...scope };
    case "module":
      return { who, name: module, ...scope };
    case "hook":
    case "schedule":
      return { who, name: who, ...scope };
    default:
      throw new VyreError(
        "bad_input",
        `who is ${JSON.stringify(who)}. Use person, agent, module, hook, schedule or slot`,
      );
  }
}
