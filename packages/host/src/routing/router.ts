import { type Answer, boundedJson, type Caller, VyreError } from "@vyre/contract";
import type { Call } from "@vyre/gate";
import { metaFor, scopeOf } from "../caller.js";
import type { Core } from "../core.js";
import type { Run, Tool } from "../tool.js";
import { enterCovered } from "./carry-out.js";
import { enterTool } from "./enter.js";
import { askedBy, holdCall } from "./hold.js";
import { checkInput, checkReach } from "./reach.js";

/** The call as the Gate matches it against the person's asks. */
export function gateCall({ info }: Tool, input: unknown, { who, name }: Caller): Call {
  return {
    tool: info.name,
    summary: info.summary,
    schema: info.input,
    outward: info.outward,
    input,
    who,
    ...(who === "agent" && { agent: name }),
  };
}

function notAsked(core: Core, call: Call): VyreError {
  core.gate.refusals.add(call);
  return new VyreError(
    "not_asked",
    `${call.tool} runs for an agent only when the person asked for this call. They allow it with: vyre asks add ${call.tool} <input>`,
  );
}

/** A private copy within the limits, with no secret in it. */
export function admit(core: Core, input: unknown): unknown {
  return core.vault.scrub(JSON.parse(boundedJson(input ?? {}, "the input")));
}

/** Routes one call: reach, then ask, then schema, then the Gate. It throws its refusals. */
export async function route(
  core: Core,
  tool: Tool,
  given: unknown,
  caller: Caller,
  { asked: vouched = false, within }: { asked?: boolean; within?: Run | undefined },
): Promise<Answer> {
  const { reach, outward } = tool.info;
  checkReach(tool, caller);
  const input = admit(core, given);

  const isAgent = caller.who === "agent";
  const call = isAgent && !vouched && (reach === "asked" || outward) ? gateCall(tool, input, caller) : undefined;
  const covered = call !== undefined && core.gate.covers(call) !== undefined;
  if (call && !covered && reach === "asked") throw notAsked(core, call);

  checkInput(tool, input);

  const byPerson = caller.who === "person" && !caller.slot;
  const asked = covered || (isAgent && vouched);
  if (outward && !byPerson && !asked) return holdCall(core, tool, input, askedBy(caller, within));

  // The ask is spent only once the module is awake. If another call took it meanwhile, this one starts over.
  const ready = tool.ready(caller);
  const enter = ready instanceof Promise ? await ready : ready;
  const cover = covered ? core.gate.spend(call) : undefined;
  if (covered && !cover) return route(core, tool, input, caller, { within });

  const meta = metaFor(caller, asked);
  if (outward) meta.gate = byPerson ? "person" : "asked";
  const run: Run = {
    origin: within?.origin ?? meta.caller,
    depth: within ? within.depth + 1 : 0,
    scope: scopeOf(caller),
  };
  const entry = { tool, enter, input, meta, run };
  return cover ? enterCovered(core, entry, caller, cover) : (await enterTool(core, entry)).result;
}
