import { isDeepStrictEqual } from "node:util";
import { type Answer, boundedJson, type Caller, toFailure, VyreError } from "@vyre/contract";
import type { Call } from "@vyre/gate";
import { repairInput } from "@vyre/schema";
import { callerId, metaFor, scopeOf } from "./caller.js";
import type { Core, Invocation } from "./core.js";
import { openRecord, withAccount } from "./outside/record.js";
import { elapsed } from "./real-time.js";
import { outcomeOf } from "./routing/audit.js";
import { allowance, carryOut, isRecorded } from "./routing/carry-out.js";
import { actOf } from "./routing/hold.js";
import { checkReach, requireKey, stillWaits } from "./routing/reach.js";
import { modulesBehind, openRun, refuseGivenUp } from "./run.js";
import type { Tool } from "./tool.js";

/** The one way into a tool, for agents, the person, approvals, undo, hooks and modules. It never rejects. */
export async function invoke(core: Core, call: Invocation): Promise<Answer> {
  const began = elapsed();
  let module: string | undefined;
  let answer: Answer;
  try {
    const change = core.changing(call.tool, modulesBehind(call));
    if (change) await change;
    const tool = core.tool(call.tool);
    module = tool.info.module;
    answer = await route(core, tool, call);
  } catch (thrown) {
    answer = { error: toFailure(thrown) };
  }
  // An approval is logged by the steps of its hold.
  if (call.approval || (call.refresh && !answer.held)) return answer;
  const action = call.undo === undefined ? "call" : "undo";
  const [tool, ms] = [module ? call.tool : String(call.tool), elapsed() - began];
  core.services.audit.record({ action, caller: callerId(call.caller), tool, module, ms, ...outcomeOf(answer) });
  return answer;
}

/** Whatever can be refused is refused before anything is spent, so a hold, an ask or an undo entry still stands. */
async function route(core: Core, tool: Tool, call: Invocation): Promise<Answer> {
  const { gate, services } = core;
  const { caller, within, proposal, approval, undo } = call;
  const { name, reach, outward } = tool.info;

  // 1. Reach. For an agent, a tool of reach `asked` also needs the person's ask or words.
  checkReach(tool, call);
  const { input, problems } = fit(tool, JSON.parse(boundedJson(call.input ?? {}, "the input")), caller);
  const vouched = caller.who === "agent" && call.asked === true;
  const mayBeAsked = proposal || (caller.who === "agent" && !vouched && (reach === "asked" || outward));
  const asking = mayBeAsked ? gateCall(core, tool, input, caller) : undefined;
  const covered = asking !== undefined && gate.covers(asking) !== undefined;
  if (asking && !covered && !proposal && reach === "asked") {
    gate.refusals.add(asking);
    const fix = `They allow it with: vyre asks add ${name} <input>`;
    throw new VyreError("not_asked", `${name} runs for an agent only when the person asked for this call. ${fix}`);
  }

  // 2. Schema.
  if (problems.length > 0) throw new VyreError("bad_input", problems.join("; "));

  // 3. The Gate. An outward call that the person has not cleared waits there. No ask covers what may have happened.
  const act = outward && actOf(core, tool, input, call);
  if (act) refuseGivenUp(within);
  const repeats = act && (gate.holds.unknownTwin(act) ?? core.doubts.twinOf(act));
  const byPerson = caller.who === "person" && !caller.slot;
  const cleared = approval ? "approved" : byPerson ? "person" : (covered || vouched) && !repeats ? "asked" : undefined;
  const first = act && !approval && !byPerson ? core.waiters.halfDone(act) : undefined;
  if (first?.run) return withAccount({ held: first.hold }, first.run, "running");
  if (act && !cleared) return { held: gate.holds.add({ ...act, repeats }).id };
  if (approval) requireKey(core.vault, approval.hold, tool.source?.manifest);

  // 4. Wake the module, then spend. If another call took the ask meanwhile, this one starts over.
  const enter = await tool.ready(modulesBehind(call));
  if (approval) await tool.confirm?.().catch((thrown) => stillWaits(approval.hold, toFailure(thrown)));
  if (call.signal?.aborted) throw new VyreError("cancelled", `${name} was cancelled before it ran`);
  const cover = covered ? gate.spend(asking) : undefined;
  if (covered && !cover) return route(core, tool, call);
  if (undo !== undefined) services.undo.claim(undo);

  // 5. Put an outward call on record, bound to its send plan. Under an ask, a hold of the same call is that record.
  const meta = metaFor(caller, cleared === "asked", call);
  const origin = approval ? (approval.hold.origin ?? approval.hold.caller) : (within?.origin ?? meta.caller);
  const run = openRun({
    tool: name,
    input,
    origin,
    within,
    scope: scopeOf(caller),
    cancel: call.signal,
    causedBy: call.causedBy,
  });
  if (act) {
    const hold = approval?.hold ?? (cover && gate.holds.waitingFor(act));
    const by = approval?.by ?? cover?.id ?? meta.caller;
    run.id = openRecord(core, act, { by, recorded: isRecorded(tool) }, hold);
    run.take = allowance(outward, input, approval?.hold.plan ?? act.plan, core.unplannedWrites);
    meta.gate = cleared;
    core.doubts.watchCall(act, run, isRecorded(tool));
  }

  // 6. Run. Each write that it makes now meets `outside/gate-stage.ts`.
  return carryOut(core, tool, enter, meta, run, undo);
}

/** A model's slips are mended before anything else reads its input, so asks, the card and the tool see one value. */
function fit({ validate, info }: Tool, given: unknown, { who }: Caller): { input: unknown; problems: string[] } {
  const problems = validate(given);
  if (problems.length === 0 || who !== "agent") return { input: given, problems };
  const input: unknown = JSON.parse(boundedJson(repairInput(info.input, given), "the input"));
  return { input, problems: isDeepStrictEqual(input, given) ? problems : validate(input) };
}

/** The call as the Gate matches it against the person's asks and words. */
function gateCall(core: Core, { info }: Tool, input: unknown, caller: Caller): Call {
  const { who, name } = caller;
  const { name: tool, summary, input: schema, outward } = info;
  const rivals = () =>
    core.tools(caller).flatMap((each) => (each.name === tool ? [] : { tool: each.name, summary: each.summary }));
  return { tool, summary, schema, outward, input, who, rivals, ...(who === "agent" && { agent: name }) };
}
