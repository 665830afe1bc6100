import { type Answer, type Failure, type Meta, type Outward, type Result, toFailure } from "@vyre/contract";
import { outcomeOf, type Proposal } from "@vyre/gate";
import { follow } from "@vyre/plans";
import type { Core } from "../core.js";
import { closeRecord, withAccount } from "../outside/record.js";
import type { Run } from "../run.js";
import type { Enter, Tool } from "../tool.js";

/** What a cleared run may write: its plan, with a DELETE only for a tool that says that it deletes. */
export function allowance(outward: Outward, input: unknown, plan: Proposal["plan"], unplanned = 0): Run["take"] {
  const byPlan = plan && follow(plan.steps, { input, settings: plan.settings });
  let left = unplanned;
  return (write) => {
    if ("method" in write && write.method === "DELETE" && outward !== "delete")
      return { fits: false, differences: [{ path: "method", actual: '"DELETE"' }] };
    return byPlan?.(write) ?? (left-- > 0 ? { fits: true } : { fits: false, differences: [] });
  };
}

/** Whether the record of a tool's writes is all that it can have done outside. */
export const isRecorded = ({ source }: Tool): boolean => source !== undefined && !source.actsUnseen;

/** Runs the tool to its end, and closes its record with the outcome that its writes show. */
async function finish(core: Core, tool: Tool, entering: Promise<Result>, run: Run, undo?: number): Promise<Answer> {
  let lost: Failure | undefined;
  const result = await entering.catch((thrown): Result => {
    lost = toFailure(thrown);
    return { error: lost };
  });
  // The module may have swallowed a write's error, or not waited for it.
  if (!run.traffic.isStill) await run.traffic.until(() => run.traffic.isStill);
  run.take = undefined;

  run.returned = !result.error || result.error.message.startsWith(`the result of ${run.tool} `);
  const mayHaveActed = !isRecorded(tool) && (lost || result.error?.code === "outcome_unknown");
  const outcome = mayHaveActed ? "unknown" : outcomeOf(run.sent, run.returned);
  if (lost && run.id && outcome === "unknown")
    lost.message += ". It may or may not have acted: check there before trying again";
  else if (lost && run.id && run.sent.length === 0) lost.message += ". Nothing was sent";

  closeRecord(core, run, outcome, result);
  run.answer = withAccount(result, run, outcome, run.id !== undefined && isRecorded(tool) && !lost);
  run.traffic.changed();
  if (undo !== undefined) {
    const isRejected = run.held.some((id) => core.gate.holds.get(id).state === "rejected");
    core.services.undo.settle(undo, lost ? "unknown" : isRejected ? "failed" : outcome);
  }
  return run.answer;
}

/** Runs a tool. If one of its requests waits for the person, the caller hears so at once and the tool carries on. */
export function carryOut(core: Core, tool: Tool, enter: Enter, meta: Meta, run: Run, undo?: number): Promise<Answer> {
  const { traffic } = run;
  const finishing = finish(core, tool, enter(run.input, meta, run), run, undo);
  // A schedule has nobody to tell, and must not start the tool again while it waits.
  if (meta.who === "schedule") return finishing;
  return new Promise((resolve, reject) => {
    finishing.then(resolve, reject);
    traffic.watch(() => {
      const [held] = traffic.waitingFor;
      if (held && traffic.isStill) resolve(withAccount({ held }, run, "running"));
    });
  });
}
